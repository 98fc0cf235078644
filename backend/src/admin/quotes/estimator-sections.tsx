import type { ReactNode } from "react";
import { useFieldArray, useFormState, useWatch } from "react-hook-form";
import { Hint } from "@medusajs/ui";
import { AddButton, FormRow } from "../catalog/form-rows";
import { ColorChips } from "../colors/color-fields";
import { AmountField, CountField, MeasureField, SwitchField } from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { TAP_TARGET } from "../page/tap-target";

interface Steps {
  quantity_discounts: Record<"from" | "percent", string>[];
}

export function InstantOrders(): ReactNode {
  return (
    <FormSection
      title="Instant orders"
      hint="A sound part within both limits can be paid for at once. Anything else comes to you as a request."
    >
      <SwitchField
        name="instant_orders"
        label="Take orders at these rates"
        hint="Check the rates on this page first."
      />
      <div className="grid grid-cols-2 items-end gap-3">
        <AmountField name="instant_max_price" label="Most for an order" />
        <MeasureField name="instant_max_hours" label="Most hours of printing" />
      </div>
    </FormSection>
  );
}

export function QuantityDiscounts(): ReactNode {
  const { fields, append, remove } = useFieldArray<Steps>({ name: "quantity_discounts" });
  const { quantity_discounts: fault } = useFormState<Steps>().errors;
  const faultOfList = fault?.message ?? fault?.root?.message;
  return (
    <FormSection
      title="Quantity discounts"
      hint="Off each copy of a part, once there are so many of it."
    >
      {fields.map(({ id }, index) => (
        <FormRow key={id} what="Discount" index={index} onRemove={() => remove(index)}>
          <div className="grid grid-cols-2 gap-3">
            <CountField name={`quantity_discounts.${index}.from`} label="From copies" />
            <MeasureField name={`quantity_discounts.${index}.percent`} label="Percent off" />
          </div>
        </FormRow>
      ))}
      {faultOfList && (
        <Hint variant="error" role="alert">
          {faultOfList}
        </Hint>
      )}
      <AddButton onClick={() => append({ from: "", percent: "" })}>Add a discount</AddButton>
    </FormSection>
  );
}

export function MaterialColors({ name }: { name: string }): ReactNode {
  const chosen = useWatch<Record<string, string[]>>({ name });
  return (
    <details className="txt-compact-small col-span-full">
      <summary className={`${TAP_TARGET} text-ui-fg-interactive cursor-pointer content-center`}>
        Comes in {chosen.join(", ") || "every colour"}
      </summary>
      <ColorChips name={name} />
    </details>
  );
}

export function Files(): ReactNode {
  return (
    <FormSection
      id="files"
      title="Visitors' files"
      hint="Today warns you at 80% of the room. The standard privacy notice states these days."
    >
      <div className="grid grid-cols-2 items-end gap-3 md:grid-cols-3">
        <MeasureField name="storage_gb" label="Room in all (GB)" />
        <MeasureField name="storage_gb_per_address" label="From one address (GB)" />
        <CountField name="keep_declined_days" label="Days kept once declined" />
        <CountField name="keep_unanswered_days" label="Days kept if never ordered" />
        <CountField name="keep_finished_days" label="Days kept after the order" />
      </div>
    </FormSection>
  );
}
