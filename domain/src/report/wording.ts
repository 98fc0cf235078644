import type { Order } from "../order/order.ts";
import type { COSTS } from "./rows.ts";
import type { Profit } from "./schemas.ts";

export const SOURCE_NAMES: Record<Order["source"], string> = {
  site: "Website",
  owner: "Entered by you",
  quotation: "Quotations",
  replacement: "Replacements",
  import: "Imported from the old site",
};

export const COST_NAMES: Record<(typeof COSTS)[number], string> = {
  filament: "Filament",
  failed_prints: "Failed prints",
  printer_time: "Printer time",
  payfast_fees: "PayFast fees",
  other: "Other costs",
};

/** Why a row's cost is unknown: `no weight, no price for Red PLA`. */
export function describeGaps({
  missing,
  unpriced_filament,
}: Pick<Profit, "missing" | "unpriced_filament">): string {
  const words = {
    weight: "no weight",
    minutes: "no printing time",
    filament: `no price for ${unpriced_filament.join(" or ")}`,
    unrecorded: "sold before costs were kept",
    imported: "sold on the old site",
    courier: "the courier's charges are not kept",
  };
  return missing.map((gap) => words[gap]).join(", ");
}
