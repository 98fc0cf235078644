import type { Part } from "../line/making.ts";
import { toCents } from "../values/rand.ts";
import { type Filament, spoolKey } from "../workshop/filament.ts";

/** What it costs to make things. Amounts are in cents, and are rounded only once a line is added up. */

export type Spool = Omit<Filament, "grams">;

export interface PricedSpool extends Spool {
  price_per_kg: number | null;
}

/** What one line was made at. */
export interface Rates {
  /** By the `spoolKey` of each of its parts. Null where that filament had no price. */
  cents_per_kg: Record<string, number | null>;
  cents_per_hour: number;
  /** For one unit. */
  other_cents: number;
}

export const GAPS = ["weight", "minutes", "filament", "unrecorded", "imported", "courier"] as const;

/** Why a cost is not known. A filament without a price is named after a colon. */
export type Gap = Exclude<(typeof GAPS)[number], "filament"> | `filament:${string}`;

/** As the API has them. */
export function nameGaps(gaps: Gap[]): {
  missing: (typeof GAPS)[number][];
  unpriced_filament: string[];
} {
  const spools = gaps.flatMap((gap) => /^filament:(.*)/.exec(gap)?.[1] ?? []);
  return {
    missing: GAPS.filter((name) => gaps.some((gap) => gap.startsWith(name))),
    unpriced_filament: [...new Set(spools)].sort(),
  };
}

/** Something sold in no colour may be printed in any, so it has its material's average price. */
export function centsPerKg({ material, color }: Spool, spools: PricedSpool[]): number | null {
  const prices = spools
    .filter((spool) => spool.material === material && (color === null || spool.color === color))
    .flatMap(({ price_per_kg }) => (price_per_kg === null ? [] : toCents(price_per_kg)));
  if (prices.length === 0) return null;
  return prices.reduce((sum, price) => sum + price, 0) / prices.length;
}

export interface UnitCost {
  filament: number;
  printer_time: number;
  /** With any, the two figures are too low. */
  gaps: Gap[];
}

/** What printing one unit of a part costs. */
export function unitCost(
  part: Pick<Part, "material" | "color" | "grams" | "minutes">,
  { cents_per_kg, cents_per_hour }: Rates,
): UnitCost {
  const { material, color, grams, minutes } = part;
  const perKg = cents_per_kg[spoolKey(part)] ?? null;
  const gaps: Gap[] = [];
  if (grams === null) gaps.push("weight");
  if (minutes === null && cents_per_hour > 0) gaps.push("minutes");
  if (perKg === null) gaps.push(`filament:${color ? `${color} ${material}` : material}`);
  return {
    filament: ((grams ?? 0) * (perKg ?? 0)) / 1000,
    printer_time: ((minutes ?? 0) * cents_per_hour) / 60,
    gaps,
  };
}
