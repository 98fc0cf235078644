import { newColor } from "@lbl/domain/catalog/color-schemas";
import { type PaletteColor, USUAL_TONES } from "@lbl/domain/values/palette";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { SwitchField, TextField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useAddOrEdit } from "../forms/use-add-or-edit";
import { schemaResolver, showFailure } from "../forms/validation";
import { usePaletteRefresh } from "./palette-query";

interface Values extends Record<"name" | "tone" | "second_tone", string> {
  has_two: boolean;
  retired: boolean;
}

const toBody = ({ name, tone, second_tone, has_two, retired }: Values) => ({
  ...{ name, retired },
  swatch: has_two ? [tone, second_tone] : [tone],
});

interface Props {
  /** Without one, a colour is added. */
  color?: PaletteColor;
  onClose: () => void;
}

export function ColorDrawer({ color, onClose }: Props): ReactNode {
  const [tone = USUAL_TONES.Purple, second] = color?.swatch ?? [];
  const defaultValues: Values = {
    ...{ name: color?.name ?? "", tone, second_tone: second ?? USUAL_TONES.Gold },
    has_two: second !== undefined,
    retired: color?.retired ?? false,
  };
  const form = useForm({ defaultValues, resolver: schemaResolver(newColor, toBody) });
  const hasTwo = useWatch({ control: form.control, name: "has_two" });
  const saving = useAddOrEdit({
    id: color?.id,
    shown: toBody(defaultValues),
    add: (body) => callAdmin("POST /admin/shop/colors", { body }),
    edit: (id, body) => callAdmin("POST /admin/shop/colors/:id", { id, body }),
    idIn: (answer) => answer.color.id,
    refresh: usePaletteRefresh(),
  });

  async function save(values: Values): Promise<void> {
    try {
      await saving.save(toBody(values));
    } catch (error) {
      return showFailure(form, "Failed to save colour", error);
    }
    tellDone(color ? "Colour updated" : "Colour added", values.name);
    onClose();
  }

  return (
    <FormDrawer
      title={color ? "Edit colour" : "Add colour"}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <RecordedNotice recorded={saving.recorded} />
      <TextField
        name="name"
        label="Name"
        autoFocus={!color}
        hint={color && "Orders keep the name that they were sold with."}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField name="tone" label="Swatch" type="color" />
        {hasTwo && <TextField name="second_tone" label="Second tone" type="color" />}
      </div>
      <SwitchField name="has_two" label="Two tones" hint="For a silk, dual or rainbow filament." />
      {color && (
        <SwitchField
          name="retired"
          label="Retired"
          hint="No longer offered, once the shelf has none left."
        />
      )}
    </FormDrawer>
  );
}
