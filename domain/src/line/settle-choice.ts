import { type Color, splitEntries, splitSize } from "../values/palette.ts";
import { invalidField, refusalAt } from "../values/shop-error.ts";
import type { Choice } from "./schemas.ts";

export interface ChoiceOffer {
  title: string;
  colors: Color[];
  default_color: Color | null;
  /** Null for a single unit. */
  unit_count: number | null;
}

/**
 * Checks a choice against what is offered, and gives it in its one form: `color` for a single unit,
 * `colors` for a bundle, neither for a product without colours. `path` names the line in errors.
 */
export function settleChoice(
  choice: Choice,
  offer: ChoiceOffer,
  outOfFilament: Color[],
  path: string,
): Choice {
  const units = offer.unit_count ?? 1;
  const given = choice.colors && splitSize(choice.colors) > 0 ? choice.colors : undefined;
  const field = `${path}.${choice.colors ? "colors" : "color"}`;
  const color = choice.color ?? offer.default_color;
  if (!given && !color) return {};

  const split = choice.colors ?? (color ? { [color]: units } : {});
  const entries = splitEntries(split);
  for (const [used] of entries) {
    if (!offer.colors.includes(used)) {
      const others = offer.colors.length > 0 ? ` Choose from ${offer.colors.join(", ")}.` : "";
      throw invalidField(field, `${offer.title} is not offered in ${used}.${others}`);
    }
  }
  if (splitSize(split) !== units) {
    throw invalidField(field, `Please select colors for all ${units} units in ${offer.title}.`);
  }
  for (const [used] of entries) {
    if (outOfFilament.includes(used)) {
      const message = `${used} filament is out for now. Choose another colour for ${offer.title}.`;
      throw refusalAt("unavailable", path, message);
    }
  }
  return offer.unit_count === null
    ? { color: entries[0]?.[0] }
    : { colors: Object.fromEntries(entries) };
}
