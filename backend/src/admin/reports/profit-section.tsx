import { COSTS } from "@lbl/domain/report/rows";
import type { Report } from "@lbl/domain/report/schemas";
import { COST_NAMES } from "@lbl/domain/report/wording";
import { formatRand } from "@lbl/domain/values/rand";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Amounts } from "../orders/detail/amounts";
import { ROW, Section } from "../page/section";
import { FILAMENT_PAGE, PRINTER_SETTING, TextLink } from "./links";
import { PrinterGuess, useShopRates } from "./shop-rates";

const NOTE = clx(ROW, "txt-small text-ui-fg-subtle flex flex-col gap-2");

/** Why the profit is not for all the sales, and what would make later ones known. */
function Unknown({ goods }: Pick<Report, "goods">): ReactNode {
  const { missing, unpriced_filament, sales, known } = goods;
  const lacks = (...gaps: typeof missing): boolean => gaps.some((gap) => missing.includes(gap));
  return (
    <div className={NOTE}>
      <p className="txt-small-plus text-ui-fg-base">
        {sales === known.sales
          ? "The cost of some prints is unknown."
          : `The cost of ${formatRand(sales - known.sales)} of sales is unknown.`}
      </p>
      {lacks("filament") && (
        <p>
          {unpriced_filament.join(", ")} had no price.{" "}
          <TextLink to={FILAMENT_PAGE}>Set the price a kg</TextLink> for later sales.
        </p>
      )}
      {lacks("weight", "minutes") && (
        <p>
          Some had no weight or printing time. Open a product in the list to set them for later
          sales.
        </p>
      )}
      {lacks("unrecorded", "imported") && (
        <p>Some were sold on the old site, or before the shop kept costs.</p>
      )}
    </div>
  );
}

export function ProfitSection({ totals, goods }: Report): ReactNode {
  const { known, profit } = goods;
  const rates = useShopRates().data;
  const shipping = totals.sales - goods.sales;
  const isPartial = profit === null;
  return (
    <Section title="Profit">
      {(!isPartial || known.sales !== 0 || known.cost !== 0) && (
        <Amounts
          rows={[
            ["Sales", totals.sales],
            shipping !== 0 && ["Shipping, for the courier", -shipping],
            isPartial && ["Sales of unknown cost", known.sales - goods.sales],
            known.vat !== 0 && ["VAT", -known.vat],
            ...COSTS.map(
              (name): [string, number] | false =>
                known.costs[name] !== 0 && [COST_NAMES[name], -known.costs[name]],
            ),
            [isPartial ? "Profit where the cost is known" : "Profit", known.profit],
          ]}
        />
      )}
      {isPartial && <Unknown goods={goods} />}
      <div className={NOTE}>
        <p>
          Each sale keeps the <TextLink to={FILAMENT_PAGE}>filament price</TextLink> and the{" "}
          <TextLink to={PRINTER_SETTING}>printer’s cost an hour</TextLink> that it was sold at.{" "}
          <PrinterGuess rates={rates} />
        </p>
      </div>
    </Section>
  );
}
