import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { ColorCounts } from "../colors/color-fields";
import { AmountField, CountField, SwitchField } from "../forms/fields";
import { hasLeadTime, type ProductValues, stockedWays } from "./product-values";

/** Where a size's fields are in the form. */
export type SizePrefix = "" | `sizes.${number}.`;

/** The price, and the fields of the one way in which a size is stocked. */
export function StockFields({ prefix }: { prefix: SizePrefix }): ReactNode {
  const { control } = useFormContext<ProductValues>();
  const [madeToOrder, onShelf, colors] = useWatch({
    control,
    name: [`${prefix}made_to_order`, `${prefix}on_shelf`, "colors"],
  });
  const isByColor = onShelf && colors.length > 0;
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <AmountField name={`${prefix}price`} label="Price" />
        {(onShelf ? !isByColor : !madeToOrder) && (
          <CountField
            name={`${prefix}stock`}
            label="Stock"
            hint={onShelf ? "Choose colours below to count each" : "Units not yet sold"}
          />
        )}
      </div>
      {!onShelf && (
        <SwitchField
          name={`${prefix}made_to_order`}
          label="Made to order"
          hint="Printed when it is bought, so no stock is counted."
        />
      )}
      {(onShelf || !madeToOrder) && (
        <SwitchField
          name={`${prefix}on_shelf`}
          label="On the shelf"
          hint="Printed already, and counted by colour."
        />
      )}
      {isByColor && <ColorCounts name={`${prefix}shelf`} legend="Finished units" colors={colors} />}
    </>
  );
}

/** What the sizes share about printing to order. */
export function PrintingFields(): ReactNode {
  const { control } = useFormContext<ProductValues>();
  const [hasShelf, isPrinted] = useWatch({
    control,
    compute: (values: ProductValues) => [
      stockedWays(values).some(({ on_shelf }) => on_shelf),
      hasLeadTime(values),
    ],
  });
  return (
    <>
      {hasShelf && (
        <SwitchField
          name="print_more"
          label="Print more"
          hint="Keep selling when the shelf runs out."
        />
      )}
      {isPrinted && (
        <CountField name="lead_days" label="Business days to make" className="max-w-60" />
      )}
    </>
  );
}
