import { plainAmount } from "@lbl/domain/values/rand";
import { type CountedFilament, filamentRequest } from "@lbl/domain/workshop/schemas";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ColorField } from "../colors/color-fields";
import { AmountField, MeasureField, TextField } from "../forms/fields";
import { blankAsNull, schemaResolver, shownMeasure } from "../forms/validation";
import { useOrdersWrite } from "../orders/order-queries";
import { AsideButton } from "../page/aside-button";
import { ConfirmDialog, FormDialog } from "../page/dialog";
import { filamentName } from "../print-queue/wording";

type Values = Record<"material" | "color" | "grams" | "price_per_kg", string>;

const toBody = (values: Values) => ({ ...values, price_per_kg: blankAsNull(values.price_per_kg) });

function StopDialog({ filament }: { filament: CountedFilament }): ReactNode {
  const stop = useOrdersWrite(() =>
    callAdmin("DELETE /admin/shop/filament/:id", { id: filament.id }),
  );
  return (
    <ConfirmDialog
      title={`Stop counting ${filamentName(filament)}?`}
      description="Its grams and its price are forgotten. The colour stays on sale."
      confirm="Stop counting"
      failure="It is still counted."
      send={() => stop.mutateAsync(undefined)}
    />
  );
}

/** Starts counting a filament, or corrects the count of the one given. */
export function FilamentDialog({ filament }: { filament?: CountedFilament }): ReactNode {
  const price = filament?.price_per_kg ?? null;
  const defaultValues: Values = {
    material: filament?.material ?? "PLA",
    color: filament?.color ?? "",
    grams: shownMeasure(filament?.grams ?? 1000),
    price_per_kg: price === null ? "" : plainAmount(price),
  };
  const form = useForm({ defaultValues, resolver: schemaResolver(filamentRequest, toBody) });
  const save = useOrdersWrite((values: Values) =>
    callAdmin("POST /admin/shop/filament", { body: toBody(values) }),
  );
  return (
    <FormDialog
      form={form}
      send={save.mutateAsync}
      title={filament ? filamentName(filament) : "Count a filament"}
      description="Printed and failed units use it up, by each product's weight. It never stops a sale."
      confirm="Save"
      failure="The filament was not saved."
    >
      {!filament && (
        <>
          <TextField
            name="material"
            label="Material"
            hint="As your products have it. Matte and silk PLA are spools of their own."
          />
          <ColorField name="color" />
        </>
      )}
      <div className="grid grid-cols-2 gap-3">
        <MeasureField name="grams" label="Grams on hand" />
        <AmountField name="price_per_kg" label="Price a kg" placeholder="Optional" />
      </div>
      {filament && (
        <AsideButton dialog={<StopDialog filament={filament} />}>Stop counting it</AsideButton>
      )}
    </FormDialog>
  );
}
