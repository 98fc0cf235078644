import { LIMITS } from "../values/limits.ts";
import { type Color, splitEntries } from "../values/palette.ts";
import { stableJson } from "../values/stable-json.ts";
import type { Answer, Choice, ChoiceRequest, Item } from "./schemas.ts";

/** Every page of the shop loads this, so it uses no zod. */

type Colors = Pick<Choice, "color" | "colors">;

/** As much of a choice as people are shown. */
export interface ShownChoice extends Omit<Choice, "answers"> {
  answers?: Answer[];
}

/** All of an item but what it is and how many. */
export function choiceOf({
  variant_id: _variant,
  custom_print_id: _print,
  key: _key,
  upload_id: _upload,
  quantity: _quantity,
  ...choice
}: Item): ChoiceRequest {
  return choice;
}

/** What would be sent to choose the same again. */
export function asRequest({ answers = [], ...rest }: Choice): ChoiceRequest {
  const byId = answers.map(({ id, value, upload_id }) => [id, upload_id ?? value] as const);
  return byId.length > 0 ? { ...rest, answers: Object.fromEntries(byId) } : rest;
}

/** Equal for items that are one line: the same thing, chosen the same way in every respect. */
export function lineKey(item: Item): string {
  const { colors, ...rest } = choiceOf(item);
  const choice = { ...rest, colors: colors && splitEntries(colors) };
  return stableJson([item.custom_print_id ?? item.upload_id ?? item.variant_id, choice]);
}

export function colorsOf({ color, colors }: Colors): Color[] {
  return color ? [color] : splitEntries(colors ?? {}).map(([name]) => name);
}

/** How many units of each colour one single or pack has. Null stands for no colour. */
export function unitsByColor(
  { color, colors }: Colors,
  unitCount: number,
): [Color | null, number][] {
  const split = splitEntries(colors ?? {});
  return split.length > 0 ? split : [[color ?? null, unitCount]];
}

/** `fine quality, 20% infill, 150% scale`. A unit is named only when it is not millimetres. */
export function describePrinting({ quality, infill, scale, unit }: ShownChoice): string {
  return [
    quality && `${quality} quality`,
    infill !== undefined && `${infill}% infill`,
    scale !== undefined && `${Number((scale * 100).toPrecision(6))}% scale`,
    unit && unit !== "mm" && `drawn in ${unit === "inch" ? "inches" : unit}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** `Red`, `2 Red + 1 Blue`, `Red PLA, fine quality, 15% infill`, or nothing. It leaves out the answers. */
export function describeChoice(choice: ShownChoice): string {
  const { color, colors, material, scale } = choice;
  const split = splitEntries(colors ?? {}).map(([name, count]) => `${count} ${name}`);
  const filament = [colors ? split.join(" + ") : color, material].filter(Boolean).join(" ");
  const printing = describePrinting({ ...choice, scale: scale === 1 ? undefined : scale });
  return [filament, printing].filter(Boolean).join(", ");
}

export function describeAnswers({ answers = [] }: ShownChoice): string[] {
  return answers.map(({ label, value }) => `${label}: ${value}`);
}

/** `Rocket (3-Pack), 2 Red + 1 Blue`, and then each answer after `separator`. */
export function describeLine(
  { title, choice }: { title: string; choice: ShownChoice },
  separator = ", ",
): string {
  const goods = [title, describeChoice(choice)].filter(Boolean).join(", ");
  return [goods, ...describeAnswers(choice)].join(separator);
}

export const isCount = (value: unknown, most: number): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;

const isText = (value: unknown): boolean => typeof value === "string" && value !== "";

const isRecordOf = (value: unknown, isSound: (entry: unknown) => boolean): boolean =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  Object.values(value).every(isSound);

/** For what a browser has stored. */
export function isSoundChoice({
  color,
  colors = {},
  answers = {},
}: Record<string, unknown>): boolean {
  return (
    (color === undefined || isText(color)) &&
    isRecordOf(colors, (count) => isCount(count, LIMITS.bundleUnits)) &&
    isRecordOf(answers, isText)
  );
}

export function areSoundAnswers(shown: unknown): boolean {
  return Array.isArray(shown) && shown.every((answer) => isRecordOf(answer, isText));
}
