import { LIMITS } from "@lbl/domain/values/limits";
import type { ReactNode } from "react";
import { useFieldArray, useFormContext, useFormState, useWatch } from "react-hook-form";
import { AmountField, MeasureField, TextField } from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { TAP_TARGET } from "../page/tap-target";
import { BundleFields } from "./bundle-fields";
import { suggestBundle } from "./bundle-values";
import { AddButton, FormRow, type Rows } from "./form-rows";
import type { ProductValues } from "./product-values";
import { type SizeValues, toSizeValues } from "./size-values";
import { type SizePrefix, StockFields } from "./stock-fields";

function BundleRows({ prefix }: { prefix: SizePrefix }): ReactNode {
  const { control, getValues } = useFormContext<ProductValues>();
  const name = `${prefix}bundles` as const;
  const { fields, append, remove } = useFieldArray({ control, name });
  const singlePrice = useWatch({ control, name: `${prefix}price` });
  const add = (): void =>
    append(suggestBundle(getValues(name)), { focusName: `${name}.${fields.length}.price` });
  return (
    <>
      {fields.map(({ id }, index) => (
        <FormRow key={id} what="Bundle" index={index} onRemove={() => remove(index)}>
          <BundleFields prefix={`${name}.${index}.`} singlePrice={singlePrice} />
        </FormRow>
      ))}
      <AddButton disabled={fields.length >= LIMITS.bundles} onClick={add}>
        Add bundle
      </AddButton>
    </>
  );
}

export function Bundles(): ReactNode {
  return (
    <FormSection
      title="Bundles"
      hint="Several units at one price, in any mix of colours, from the same stock."
    >
      <BundleRows prefix="" />
    </FormSection>
  );
}

export function DetailFields({ prefix }: { prefix: SizePrefix }): ReactNode {
  return (
    <>
      <TextField name={`${prefix}dimensions`} label="Dimensions" placeholder="120 x 80 x 45 mm" />
      <div className="grid grid-cols-2 items-end gap-3">
        <TextField name={`${prefix}weight`} label="Weight" placeholder="85 g" />
        <MeasureField name={`${prefix}print_minutes`} label="Minutes to print one" />
      </div>
      <AmountField
        name={`${prefix}other_cost`}
        label="Other cost of one"
        hint="Such as magnets or a box. Shoppers never see it."
      />
      <TextField
        name={`${prefix}model_url`}
        label="Model link"
        type="url"
        hint="Opens from the print queue. Shoppers never see it."
      />
    </>
  );
}

/** What the product has at its top becomes its first size, and the last size left goes back there. */
const MOVED = [
  "variant_id",
  "price",
  "made_to_order",
  "on_shelf",
  "stock",
  "shelf",
  "bundles",
] as const;
const DETAILS = ["dimensions", "weight", "print_minutes", "other_cost", "model_url"] as const;

export function useSizes(): Rows {
  const { control, getValues, setValue } = useFormContext<ProductValues>();
  const { fields, append, remove, replace } = useFieldArray({ control, name: "sizes" });

  function add(): void {
    const values = getValues();
    const first: SizeValues = values.sizes[0] ?? {
      ...toSizeValues(),
      ...Object.fromEntries(MOVED.map((name) => [name, values[name]])),
    };
    const next = {
      ...toSizeValues(),
      made_to_order: first.made_to_order,
      on_shelf: first.on_shelf,
    };
    append(fields.length > 0 ? next : [first, next], { focusName: `sizes.${fields.length}.title` });
  }

  function drop(index: number): void {
    const [only, another] = getValues("sizes").toSpliced(index, 1);
    if (!only || another) return remove(index);
    for (const name of [...MOVED, ...DETAILS.filter((detail) => only[detail])])
      setValue(name, only[name], { shouldDirty: true });
    replace([]);
  }

  return { ids: fields.map(({ id }) => id), add, remove: drop };
}

function SizeDetails({ index }: { index: number }): ReactNode {
  const faults = useFormState<ProductValues>().errors.sizes?.[index];
  return (
    <details
      className="txt-compact-small-plus"
      open={DETAILS.some((name) => faults?.[name]) || undefined}
    >
      <summary className={`${TAP_TARGET} text-ui-fg-interactive cursor-pointer content-center`}>
        Its own weight, time and model
      </summary>
      <div className="flex flex-col gap-3 pt-2">
        <DetailFields prefix={`sizes.${index}.`} />
      </div>
    </details>
  );
}

export function SizeRows({ sizes }: { sizes: Rows }): ReactNode {
  return (
    <>
      {sizes.ids.map((id, index) => (
        <FormRow key={id} what="Size" index={index} onRemove={() => sizes.remove(index)}>
          <TextField
            name={`sizes.${index}.title`}
            label="Size"
            placeholder={index === 0 ? "Small" : "Large"}
          />
          <StockFields prefix={`sizes.${index}.`} />
          <SizeDetails index={index} />
          <BundleRows prefix={`sizes.${index}.`} />
        </FormRow>
      ))}
      <AddButton disabled={sizes.ids.length >= LIMITS.sizes} onClick={sizes.add}>
        Add size
      </AddButton>
    </>
  );
}
