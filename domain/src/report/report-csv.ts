import { METHOD_NAMES } from "../money/payment-method.ts";
import { csvAmount, inertText, writeCsv } from "../values/csv.ts";
import type { CsvStyle } from "../values/fields.ts";
import { COSTS } from "./rows.ts";
import type { ProductReport, Report, Sales } from "./schemas.ts";
import { COST_NAMES, describeGaps, SOURCE_NAMES } from "./wording.ts";

const HEADINGS = [
  ...["By", "Name", "Sales incl VAT", "Of which imported", "Units", "VAT"],
  ...COSTS.map((cost) => COST_NAMES[cost]),
  ...["Cost", "Profit", "Sales with a known cost", "Profit on those", "Unknown because"],
];

/** One table. The rows of each `By` add up to the last line. */
export function reportCsv(report: Report, style: CsvStyle): string {
  const amount = (rand: number | null): string =>
    rand === null ? "unknown" : csvAmount(rand, style);
  const row = (by: string, name: string, figures: Sales, more: string[] = []): string[] => {
    const cells = [
      by,
      inertText(name),
      amount(figures.sales),
      amount(figures.imported_sales),
      ...more,
    ];
    return HEADINGS.map((_, at) => cells[at] ?? "");
  };
  const productRow = (product: ProductReport): string[] => {
    const { title, units, vat, cost, profit, known } = product;
    const costs = COSTS.map((name) => (cost === null ? null : known.costs[name]));
    const knownProfit = profit ?? (known.sales === 0 ? null : known.profit);
    const amounts = [vat, ...costs, cost, profit, known.sales, knownProfit].map(amount);
    return row("Product", title, product, [
      String(units),
      ...amounts,
      inertText(describeGaps(product)),
    ]);
  };
  return writeCsv(
    [
      HEADINGS,
      ...report.products.map(productRow),
      ...report.months.map((one) => row("Month", one.month, one)),
      ...report.sources.map((one) => row("Source", SOURCE_NAMES[one.source], one)),
      ...report.methods.map((one) => row("Paid by", METHOD_NAMES[one.method], one)),
      row("Total", "", report.totals),
    ],
    style,
  );
}
