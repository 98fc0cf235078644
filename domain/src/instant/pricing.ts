import type { Estimate } from "../mesh/estimate.ts";
import type { EstimatorSettings, Material } from "../mesh/settings.ts";
import { effortOf, formatMinutes } from "../quote/wording.ts";
import { type Color, currentName, type PaletteColor } from "../values/palette.ts";
import { formatRand, toCents, toRand } from "../values/rand.ts";

/** So many copies of one uploaded file. */
export interface Copies {
  estimate: Estimate;
  quantity: number;
}

type Priceable = Pick<Copies, "quantity"> & { estimate: Pick<Estimate, "copy_price"> };

export interface PartsPrice {
  unit_prices: number[];
  /** What the total has beyond the copies: the fee, anything short of the minimum, and odd cents. */
  setup_fee: number;
  total: number;
}

function copyPrice(
  { estimate, quantity }: Priceable,
  { quantity_discounts }: EstimatorSettings,
): number {
  const reached = quantity_discounts.filter(({ from }) => quantity >= from);
  const percent = reached.toSorted((a, b) => b.from - a.from)[0]?.percent ?? 0;
  return estimate.copy_price * (1 - percent / 100);
}

/**
 * One set-up fee and one minimum for all the parts. A unit price is whole cents, rounded down, and the
 * fee takes the rest. So a file that is ordered alone costs exactly its estimate.
 */
export function priceParts(parts: Priceable[], settings: EstimatorSettings): PartsPrice {
  const priced = parts.map((part) => ({ ...part, exact: copyPrice(part, settings) }));
  const exact = priced.reduce((sum, part) => sum + part.exact * part.quantity, settings.setup_fee);
  const total = parts.length > 0 ? toCents(Math.max(settings.minimum_price, exact)) : 0;
  const units = priced.map((part) => ({ ...part, cents: Math.floor(part.exact * 100 + 1e-6) }));
  return {
    unit_prices: units.map(({ cents }) => toRand(cents)),
    setup_fee: toRand(units.reduce((rest, { cents, quantity }) => rest - cents * quantity, total)),
    total: toRand(total),
  };
}

/** Why one file cannot be ordered at its estimate, whatever else is in the order. */
export function doubtAbout(estimate: Estimate | null): string | null {
  if (!estimate) return "We cannot measure this file here, so we price it by hand.";
  if (estimate.instant) return null;
  const doubts = estimate.warnings.filter(({ doubtful }) => doubtful);
  return doubts.map(({ message }) => message).join(" ") || "We need to look at this file first.";
}

/** Why these parts, each of them sound, cannot be ordered together without the owner's word. */
export function limitOn(parts: Copies[], settings: EstimatorSettings): string | null {
  const { instant_orders, instant_max_price, instant_max_hours } = settings;
  if (!instant_orders) return "We confirm every price ourselves before you pay.";
  if (priceParts(parts, settings).total > instant_max_price)
    return `We check parts that come to more than ${formatRand(instant_max_price)} ourselves.`;
  const minutes = parts.reduce(
    (sum, { estimate, quantity }) => sum + effortOf(estimate).minutes * quantity,
    0,
  );
  if (minutes <= instant_max_hours * 60) return null;
  return `We plan more than ${formatMinutes(instant_max_hours * 60)} of printing ourselves.`;
}

/** A file's estimate with the owner's discounts and limits, as if it were ordered alone. */
export function asOffered(
  estimate: Estimate,
  quantity: number,
  settings: EstimatorSettings,
): Estimate {
  const parts = [{ estimate, quantity }];
  const instant = estimate.instant && limitOn(parts, settings) === null;
  return { ...estimate, instant, price: priceParts(parts, settings).total };
}

/** Under today's names, and in the palette's order. */
export function colorsOfMaterial({ colors = [] }: Material, palette: PaletteColor[]): Color[] {
  const own = colors.map((color) => currentName(palette, color));
  return palette.map(({ name }) => name).filter((name) => own.length === 0 || own.includes(name));
}

/**
 * What a request's files come to, with one set-up fee and one minimum. A single file keeps the price that its
 * visitor was shown. So do those of an earlier release, whose estimates do not tell the fee apart.
 */
export function estimateTotal(
  files: { quantity: number; estimate: { price: number; copy_price?: number } | null }[],
  settings: EstimatorSettings,
): number | null {
  const measured = files.flatMap(({ estimate, quantity }) =>
    estimate ? { ...estimate, quantity } : [],
  );
  if (measured.length === 0) return null;
  const parts = measured.flatMap(({ copy_price, quantity }) =>
    copy_price === undefined ? [] : { estimate: { copy_price }, quantity },
  );
  if (parts.length > 1 && parts.length === measured.length)
    return priceParts(parts, settings).total;
  return toRand(measured.reduce((sum, { price }) => sum + toCents(price), 0));
}
