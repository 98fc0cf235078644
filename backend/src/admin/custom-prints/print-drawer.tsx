import type { Body } from "@lbl/domain/api/calls";
import { newCustomPrint, type OwnerCustomPrint } from "@lbl/domain/custom-print/owner-schemas";
import { plainAmount } from "@lbl/domain/values/rand";
import { Heading, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { useIsAddingPictures } from "../catalog/picture-adder";
import { ColorField } from "../colors/color-fields";
import {
  AmountField,
  CountField,
  MeasureField,
  ParagraphsField,
  SwitchField,
  TextField,
} from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { PictureField } from "../forms/picture-field";
import { RecordedNotice } from "../forms/recorded-notice";
import { useAddOrEdit } from "../forms/use-add-or-edit";
import { optionalCount, schemaResolver, showFailure, shownMeasure } from "../forms/validation";
import { usePrintsRefresh } from "./print-queries";

const NO_COLOR = "Not set";

const toValues = (print?: OwnerCustomPrint) => ({
  name: print?.name ?? "",
  price: print ? plainAmount(print.price) : "",
  description: print?.description ?? "",
  image_url: print?.image_url ?? "",
  customer_email: print?.customer_email ?? "",
  is_private: print?.is_private ?? true,
  material: print?.material ?? "",
  color: print?.color ?? NO_COLOR,
  grams: shownMeasure(print?.grams),
  minutes: shownMeasure(print?.minutes),
  dimensions: print?.dimensions ?? "",
  lead_days: String(print?.lead_days ?? ""),
});

type PrintValues = ReturnType<typeof toValues>;

function toBody(values: PrintValues): Body<"POST /admin/shop/custom-prints"> {
  return {
    ...values,
    color: values.color === NO_COLOR ? null : values.color,
    lead_days: optionalCount(values.lead_days),
  };
}

function MakingFields(): ReactNode {
  return (
    <>
      <div className="border-t pt-4">
        <Heading level="h3">To make one</Heading>
        <Text size="small" className="text-ui-fg-subtle">
          All optional. For the print queue, the dispatch date and the courier's box.
        </Text>
      </div>
      <div className="grid grid-cols-2 gap-3">
        <TextField name="material" label="Material" placeholder="PLA" />
        <ColorField name="color" none={NO_COLOR} />
        <MeasureField name="grams" label="Grams" />
        <MeasureField name="minutes" label="Minutes to print" />
        <TextField name="dimensions" label="Dimensions" placeholder="120 x 80 x 45 mm" />
        <CountField name="lead_days" label="Business days" placeholder="2" />
      </div>
    </>
  );
}

interface Props {
  /** Without one, a print is added. */
  print?: OwnerCustomPrint;
  onClose: () => void;
}

export function PrintDrawer({ print, onClose }: Props): ReactNode {
  const defaultValues = toValues(print);
  const form = useForm({ defaultValues, resolver: schemaResolver(newCustomPrint, toBody) });
  const saving = useAddOrEdit({
    id: print?.id,
    shown: toBody(defaultValues),
    add: (body) => callAdmin("POST /admin/shop/custom-prints", { body }),
    edit: (id, body) => callAdmin("POST /admin/shop/custom-prints/:id", { id, body }),
    idIn: (answer) => answer.custom_print.id,
    refresh: usePrintsRefresh(),
  });

  async function save(values: PrintValues): Promise<void> {
    try {
      await saving.save(toBody(values));
    } catch (error) {
      return showFailure(form, `Failed to ${print ? "update" : "add"} custom print`, error);
    }
    tellDone(print ? "Custom print updated" : "Custom print added");
    onClose();
  }

  return (
    <FormDrawer
      title={print ? `Edit Custom Print ${print.id}` : "Add Custom Print"}
      form={form}
      onSave={save}
      onClose={onClose}
      isWaiting={useIsAddingPictures()}
    >
      <RecordedNotice recorded={saving.recorded} />
      <TextField name="name" label="Name" autoFocus={!print} />
      <AmountField name="price" label="Price" />
      <ParagraphsField name="description" label="Description" optional rows={3} />
      <TextField name="customer_email" label="Customer Email" type="email" optional />
      <SwitchField
        name="is_private"
        label="Private"
        hint="Opens only with its own link. A public one opens by its number."
      />
      <PictureField />
      <MakingFields />
    </FormDrawer>
  );
}
