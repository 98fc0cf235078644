import { toCents, toRand } from "../values/rand.ts";
import { spoolKey } from "../workshop/filament.ts";
import { type MakingDetails, makingOf } from "../workshop/making.ts";
import { centsPerKg, nameGaps, type PricedSpool, type Spool, unitCost } from "./cost.ts";
import type { Profit } from "./schemas.ts";

export interface Unit extends Omit<MakingDetails, "lead_days">, Pick<Spool, "color"> {
  price: number;
  other_cost: number | null;
}

export interface ShopRates {
  spools: PricedSpool[];
  printer_cost_per_hour: number;
  vat_percent: number;
}

export type Margin =
  | { cost: number; profit: number; percent: number }
  | ({ cost: null } & Pick<Profit, "missing" | "unpriced_filament">);

/** What one unit would earn today, in rand, before any fee. The percentage is of its price less VAT. */
export function marginOf(unit: Unit, shop: ShopRates): Margin {
  const part = { ...makingOf({ ...unit, lead_days: null }, false), color: unit.color };
  const other_cents = toCents(unit.other_cost ?? 0);
  const { filament, printer_time, gaps } = unitCost(part, {
    cents_per_kg: { [spoolKey(part)]: centsPerKg(part, shop.spools) },
    cents_per_hour: toCents(shop.printer_cost_per_hour),
    other_cents,
  });
  if (gaps.length > 0) return { cost: null, ...nameGaps(gaps) };
  const cost = Math.round(filament) + Math.round(printer_time) + other_cents;
  const income = Math.round((toCents(unit.price) * 100) / (100 + shop.vat_percent));
  const percent = Math.round((100 * (income - cost)) / income);
  return { cost: toRand(cost), profit: toRand(income - cost), percent };
}
