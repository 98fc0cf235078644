import { licenceWarning, USUAL_LICENCES } from "@lbl/domain/gallery/licence";
import { newModel } from "@lbl/domain/gallery/owner-schemas";
import { parseModelLink, PLATFORM_NAMES } from "@lbl/domain/gallery/platforms";
import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { Alert, Hint } from "@medusajs/ui";
import { type ReactNode, useId } from "react";
import { useController, useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { useIsAddingPictures } from "../catalog/picture-adder";
import { CountField, SwitchField, TextField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { PictureField } from "../forms/picture-field";
import { RecordedNotice } from "../forms/recorded-notice";
import { useAddOrEdit } from "../forms/use-add-or-edit";
import { blankAsNull, schemaResolver, showFailure } from "../forms/validation";
import { Choice } from "../page/choice";
import { useGalleryRefresh } from "./gallery-queries";
import { type ModelValues, toBody, toValues } from "./model-values";

/** A link to a model says which platform it is on. Any other link leaves the choice to the owner. */
function PlatformField(): ReactNode {
  const { field, fieldState } = useController<ModelValues, "platform">({ name: "platform" });
  const linked = parseModelLink(useWatch<ModelValues, "link">({ name: "link" }))?.platform;
  return (
    <div className="flex flex-col gap-2">
      <Choice
        label="Platform"
        options={PLATFORM_NAMES}
        value={linked ?? field.value}
        disabled={linked !== undefined}
        onChange={(platform) => platform && field.onChange(platform)}
      />
      {fieldState.error && (
        <Hint role="alert" variant="error">
          {fieldState.error.message}
        </Hint>
      )}
    </div>
  );
}

function LicenceField(): ReactNode {
  const list = useId();
  const typed = useWatch<ModelValues, "licence">({ name: "licence" });
  const warning = licenceWarning(blankAsNull(typed));
  return (
    <>
      <TextField name="licence" label="Licence" list={list} optional />
      <datalist id={list}>
        {USUAL_LICENCES.map((licence) => (
          <option key={licence} value={licence} />
        ))}
      </datalist>
      {warning && <Alert variant="warning">{warning}</Alert>}
    </>
  );
}

export interface ModelDraft {
  /** With an id, that model is changed. Without, one is added. */
  model: Partial<GalleryModel>;
  /** What the owner should know before filling it in. */
  notice?: { title: string; text: string };
}

export function ModelDrawer(props: ModelDraft & { onClose: () => void }): ReactNode {
  const { model, notice, onClose } = props;
  const defaultValues = toValues(model);
  const form = useForm({ defaultValues, resolver: schemaResolver(newModel, toBody) });
  const saving = useAddOrEdit({
    id: model.id,
    shown: toBody(defaultValues),
    add: (body) => callAdmin("POST /admin/shop/gallery", { body }),
    edit: (id, body) => callAdmin("POST /admin/shop/gallery/:id", { id, body }),
    idIn: (answer) => answer.model.id,
    refresh: useGalleryRefresh(),
  });

  async function save(values: ModelValues): Promise<void> {
    const platform = parseModelLink(values.link)?.platform ?? values.platform;
    try {
      await saving.save(toBody({ ...values, platform }));
    } catch (error) {
      return showFailure(form, "Failed to save model", error);
    }
    tellDone(model.id ? "Model updated" : "Model added");
    onClose();
  }

  return (
    <FormDrawer
      title={model.id ? "Edit Model" : "Add New Model"}
      form={form}
      onSave={save}
      onClose={onClose}
      isWaiting={useIsAddingPictures()}
    >
      <RecordedNotice recorded={saving.recorded} />
      {notice && (
        <Alert role="alert" className="wrap-anywhere">
          <strong className="block font-medium">{notice.title}</strong>
          {notice.text}
        </Alert>
      )}
      <TextField name="title" label="Title" />
      <TextField name="designer" label="Designer" />
      <TextField name="link" label="Link" inputMode="url" placeholder="https://" />
      <PlatformField />
      <LicenceField />
      <PictureField required />
      <div className="grid grid-cols-2 gap-4">
        <CountField name="likes" label="Likes" />
        <CountField name="downloads" label="Downloads" />
      </div>
      <SwitchField name="starred" label="Featured" hint="Starred models are shown first." />
    </FormDrawer>
  );
}
