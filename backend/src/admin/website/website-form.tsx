import { SOCIAL_NAMES } from "@lbl/domain/content/social";
import { STANDARD_TEXTS } from "@lbl/domain/content/website";
import { type Website, websiteChange } from "@lbl/domain/content/website-schemas";
import { SERVICE_TITLES } from "@lbl/domain/quote/services";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Fragment, type ReactNode, useRef } from "react";
import { useForm } from "react-hook-form";
import { callAdmin, isRefusal } from "../admin-api";
import { useIsAddingPictures } from "../catalog/picture-adder";
import { TextField } from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { tellDone } from "../forms/outcome";
import { PageForm } from "../forms/page-form";
import { PictureField } from "../forms/picture-field";
import { SaveBar } from "../forms/save-bar";
import { changedSince, schemaResolver, showFailure } from "../forms/validation";
import { SHOP_KEY } from "../frame/shop-mark";
import { Loaded } from "../page/loaded";
import { Photos, SiteText } from "./website-fields";

const SERVICES = ["custom-printing", "prototyping", "production", "design"] as const;

type Values = Record<string, string | string[] | undefined>;

const STANDARD: Values = {
  ...STANDARD_TEXTS,
  ...Object.fromEntries(
    ["logo", "hero_picture", ...Object.keys(SOCIAL_NAMES)].map((name) => [name, ""]),
  ),
  ...Object.fromEntries(SERVICES.map((id) => [`${id}_photos`, []])),
};

const POINT_HINT = "A point with no title is left out.";

function Sections(): ReactNode {
  return (
    <>
      <FormSection
        title="Logo"
        hint="Also on the browser's tab, in e-mails, on invoices and here. A square one does best."
      >
        <PictureField name="logo" label="Your logo" />
      </FormSection>
      <FormSection
        title="Announcement bar"
        hint="At the top of every page. Leave it empty for none."
      >
        <SiteText name="announcement" label="Announcement" />
      </FormSection>
      <FormSection title="Top of the home page">
        <SiteText name="hero_eyebrow" label="Small line above" />
        <SiteText name="hero_title" label="Headline" />
        <SiteText name="hero_accent" label="Its ending, in orange" />
        <SiteText name="hero_text" label="Sentence below" rows={3} />
        <PictureField name="hero_picture" label="Picture, in place of the drawing" />
      </FormSection>
      <FormSection title="Why choose us" hint={POINT_HINT}>
        {([1, 2, 3, 4] as const).map((at) => (
          <Fragment key={at}>
            <SiteText name={`reason_${at}_title`} label={`Point ${at}`} />
            <SiteText name={`reason_${at}_text`} label={`Point ${at} in a sentence`} rows={2} />
          </Fragment>
        ))}
      </FormSection>
      <FormSection title="About" hint={POINT_HINT}>
        <SiteText name="about_opening" label="Opening" rows={3} />
        <SiteText name="about_mission" label="Mission" rows={3} />
        <SiteText name="about_story" label="Your story" rows={8} />
        {([1, 2, 3] as const).map((at) => (
          <Fragment key={at}>
            <SiteText name={`value_${at}_title`} label={`Value ${at}`} />
            <SiteText name={`value_${at}_text`} label={`Value ${at} in a sentence`} rows={3} />
          </Fragment>
        ))}
      </FormSection>
      {SERVICES.map((id) => (
        <FormSection key={id} title={SERVICE_TITLES[id]}>
          <SiteText name={`${id}_summary`} label="On the home page" rows={2} />
          <SiteText name={`${id}_text`} label="On the Services page" rows={4} />
          <SiteText name={`${id}_points`} label="Its points" hint="One on each line." rows={5} />
          <Photos name={`${id}_photos`} />
        </FormSection>
      ))}
      <FormSection title="Social links" hint="They show at the foot of every page.">
        {Object.entries(SOCIAL_NAMES).map(([name, label]) => (
          <TextField
            key={name}
            name={name}
            label={label}
            inputMode="url"
            placeholder={`${name}.com/…`}
          />
        ))}
      </FormSection>
    </>
  );
}

function WebsiteForm({ website }: { website: Website }): ReactNode {
  const defaultValues = { ...STANDARD, ...website };
  const form = useForm<Values>({ defaultValues, resolver: schemaResolver(websiteChange) });
  // After a lost reply, the shop may hold any of these.
  const client = useQueryClient();
  const held = useRef<Values[]>([defaultValues]);
  const isAdding = useIsAddingPictures();

  async function save(values: Values): Promise<void> {
    const changed = Object.entries(changedSince(held.current, values));
    const body = Object.fromEntries(
      changed.map(([name, value]) => [
        name,
        String(value) === String(STANDARD[name]) ? null : value,
      ]),
    );
    try {
      const answer = await callAdmin("POST /admin/shop/website", { body });
      const saved = { ...STANDARD, ...answer.website };
      held.current = [saved];
      form.reset(saved);
      void client.invalidateQueries({ queryKey: SHOP_KEY });
    } catch (error) {
      if (!isRefusal(error)) held.current.push(values);
      return showFailure(form, "The website was not saved", error);
    }
    tellDone("Website saved");
  }

  return (
    <PageForm form={form} onSave={save} isWaiting={isAdding}>
      <Sections />
      <SaveBar waitingFor={isAdding ? "Adding pictures…" : undefined} />
    </PageForm>
  );
}

export function WebsiteEditor(): ReactNode {
  // The form must never open on an old copy.
  const query = useQuery({
    queryKey: ["shop-website-form"],
    queryFn: () => callAdmin("GET /admin/shop/website"),
    gcTime: 0,
  });
  return <Loaded query={query}>{({ website }) => <WebsiteForm website={website} />}</Loaded>;
}
