import { productChange } from "@lbl/domain/catalog/owner-schemas";
import { type Margin, marginOf, type ShopRates } from "@lbl/domain/report/margin";
import { describeGaps } from "@lbl/domain/report/wording";
import { formatRand } from "@lbl/domain/values/rand";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { FormSection } from "../forms/form-section";
import { blankAsNull } from "../forms/validation";
import { Loaded } from "../page/loaded";
import { FILAMENT_PAGE, PRINTER_SETTING, TextLink } from "../reports/links";
import { PrinterGuess, useShopRates } from "../reports/shop-rates";
import { defaultColor, type ProductValues } from "./product-values";
import type { SizeValues } from "./size-values";

const costedFields = productChange
  .pick({ price: true, weight: true, print_minutes: true, other_cost: true, materials: true })
  .required();

/** Null while what is typed cannot be read. */
function typedMargin(size: SizeValues, values: ProductValues, rates: ShopRates): Margin | null {
  const detail = (name: "weight" | "print_minutes" | "other_cost"): string | null =>
    blankAsNull(size[name]) ?? blankAsNull(values[name]);
  const { data } = costedFields.safeParse({
    ...{ price: size.price, materials: values.materials, weight: detail("weight") },
    ...{ print_minutes: detail("print_minutes"), other_cost: detail("other_cost") },
  });
  const color = defaultColor(values.colors, values.default_color);
  return data ? marginOf({ ...data, color }, rates) : null;
}

function MarginText({ margin }: { margin: Margin | null }): ReactNode {
  if (!margin) return "Enter a price, and figures that can be read.";
  if (margin.cost === null) return `Cost unknown: ${describeGaps(margin)}.`;
  const { cost, profit, percent } = margin;
  return (
    <>
      Costs {formatRand(cost)}, and{" "}
      <strong className={clx("font-medium", profit < 0 && "text-ui-fg-error")}>
        {profit < 0 ? `loses ${formatRand(-profit)}` : `earns ${formatRand(profit)} (${percent}%)`}
      </strong>
      .
    </>
  );
}

/** Follows the form as it is typed. */
export function ProductMargin(): ReactNode {
  const { getValues } = useFormContext<ProductValues>();
  useWatch();
  const values = getValues();
  const sizes = values.sizes.length > 0 ? values.sizes : [{ ...values, title: "" }];
  return (
    <FormSection
      title="Margin"
      hint="On one unit in its default colour, after any VAT and before PayFast’s fee."
    >
      <Loaded query={useShopRates()}>
        {(rates) => (
          <div className="txt-small flex flex-col gap-2">
            {sizes.map((size, at) => (
              <p key={at} className="wrap-anywhere">
                {size.title && `${size.title}: `}
                <MarginText margin={typedMargin(size, values, rates)} />
              </p>
            ))}
            <p className="text-ui-fg-subtle">
              At your <TextLink to={FILAMENT_PAGE}>filament prices</TextLink>, and{" "}
              <TextLink to={PRINTER_SETTING}>
                {formatRand(rates.printer_cost_per_hour)} an hour
              </TextLink>{" "}
              for the printer. <PrinterGuess rates={rates} />
            </p>
          </div>
        )}
      </Loaded>
    </FormSection>
  );
}
