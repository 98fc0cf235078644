import { LIMITS } from "../values/limits.ts";
import { type Color, COLORS, splitEntries } from "../values/palette.ts";
import { stableJson } from "../values/stable-json.ts";
import type { Choice, Item } from "./schemas.ts";

/** Every page of the shop loads this, so it uses no zod. */

/** All of an item but what it is and how many. */
export function choiceOf({
  variant_id: _variant,
  custom_print_id: _print,
  key: _key,
  quantity: _quantity,
  ...choice
}: Item): Choice {
  return choice;
}

/** Equal for items that are one line: the same thing, chosen the same way in every respect. */
export function lineKey(item: Item): string {
  const { colors, ...rest } = choiceOf(item);
  const choice = { ...rest, colors: colors && splitEntries(colors) };
  return stableJson([item.custom_print_id ?? item.variant_id, choice]);
}

export function colorsOf({ color, colors }: Choice): Color[] {
  return color ? [color] : splitEntries(colors ?? {}).map(([name]) => name);
}

/** `Red`, `2 Red + 1 Blue`, or nothing where there was nothing to choose. */
export function describeChoice({ color, colors }: Choice): string {
  if (!colors) return color ?? "";
  return splitEntries(colors)
    .map(([name, count]) => `${count} ${name}`)
    .join(" + ");
}

/** `Rocket (3-Pack), 2 Red + 1 Blue` */
export function describeLine({ title, choice }: { title: string; choice: Choice }): string {
  return [title, describeChoice(choice)].filter(Boolean).join(", ");
}

export const isCount = (value: unknown, most: number): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;

const isColor = (value: unknown): boolean => COLORS.some((color) => color === value);

const isSplit = (value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  Object.entries(value).every(
    ([name, count]) => isColor(name) && isCount(count, LIMITS.bundleUnits),
  );

/** For what a browser has stored. */
export function isSoundChoice({ color, colors }: Record<string, unknown>): boolean {
  return (color === undefined || isColor(color)) && (colors === undefined || isSplit(colors));
}
