import type { Body } from "@lbl/domain/api/calls";
import { type OwnerSettings, settingsChange } from "@lbl/domain/platform/owner-settings";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { callAdmin, isRefusal } from "../admin-api";
import { tellDone } from "../forms/outcome";
import { PageForm } from "../forms/page-form";
import { SaveBar } from "../forms/save-bar";
import { schemaResolver, showFailure } from "../forms/validation";
import { SHOP_KEY } from "../frame/shop-mark";
import { useOpeningScroll } from "../page/opening-scroll";
import { Policies } from "./policy-section";
import {
  Bank,
  Business,
  Contacts,
  Filament,
  Printing,
  Pause,
  Shipping,
  UnpaidOrders,
  Vat,
} from "./settings-sections";
import { type SettingsValues, toSettingsChange, toSettingsValues } from "./settings-values";

export function SettingsForm({ settings }: { settings: OwnerSettings }): ReactNode {
  const [shown, setShown] = useState(settings);
  const [unanswered, setUnanswered] = useState<SettingsValues[]>([]);
  const toChange = (values: SettingsValues): Body<"POST /admin/shop/settings"> =>
    toSettingsChange([toSettingsValues(shown), ...unanswered], values);
  const form = useForm({
    defaultValues: toSettingsValues(shown),
    resolver: schemaResolver(settingsChange, toChange),
  });
  const queryClient = useQueryClient();
  useOpeningScroll();

  async function save(values: SettingsValues): Promise<void> {
    try {
      const saved = (await callAdmin("POST /admin/shop/settings", { body: toChange(values) }))
        .settings;
      setShown(saved);
      setUnanswered([]);
      form.reset(toSettingsValues(saved));
    } catch (error) {
      if (!isRefusal(error)) setUnanswered([...unanswered, values]);
      return showFailure(form, "Failed to save settings", error);
    }
    tellDone("Settings saved");
    // Other pages depend on them too, such as the steps to going live.
    void queryClient.invalidateQueries({ refetchType: "none" });
    void queryClient.refetchQueries({ queryKey: SHOP_KEY });
  }

  return (
    <PageForm form={form} onSave={save}>
      <Pause />
      <Filament />
      <Printing />
      <Shipping />
      <Business />
      <Contacts />
      <Bank />
      <Vat />
      <UnpaidOrders />
      <Policies settings={shown} />
      <SaveBar />
    </PageForm>
  );
}
