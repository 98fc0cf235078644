import type { Estimate } from "../mesh/estimate.ts";
import type { PrintOptions } from "../mesh/options.ts";
import { infillOf } from "../mesh/quality.ts";

const MB = 1024 * 1024;

const tenths = (value: number): number =>
  value < 1 ? Number(value.toPrecision(2)) : Math.round(value * 10) / 10;

export function formatBytes(bytes: number): string {
  return bytes < MB ? `${Math.ceil(bytes / 1024)} kB` : `${tenths(bytes / MB)} MB`;
}

/** `20 × 20 × 48.5 mm` */
export function formatSize(size: readonly number[]): string {
  return `${size.map(tenths).join(" × ")} mm`;
}

export function formatGrams(grams: number): string {
  return `${grams < 10 ? tenths(grams) : Math.round(grams)} g`;
}

/** `35 min`, `2 h 5 min` */
export function formatMinutes(minutes: number): string {
  const whole = Math.max(1, Math.round(minutes));
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}

/** False for a sliced file, whose estimate is the slicer's own and has no size. */
export function hasShape(estimate: Estimate | null | undefined): boolean {
  return Boolean(estimate?.size_mm.some((side) => side > 0));
}

/** What printing one copy takes, supports included. */
export function effortOf(estimate: Estimate): { grams: number; minutes: number } {
  return {
    grams: estimate.grams + estimate.support_grams,
    minutes: estimate.minutes + estimate.support_minutes,
  };
}

/** `3 × Red PETG, 20% infill, at 150%`. A quality, a scale and a unit are named only when they were changed. */
export function describeChoices(choices: PrintOptions & { color: string | null }): string {
  const { quantity, color, material, quality, scale, unit } = choices;
  return [
    [`${quantity} ×`, color, material].filter(Boolean).join(" "),
    quality !== "standard" && `${quality} quality`,
    `${infillOf(choices)}% infill`,
    scale !== 1 && `at ${Number((scale * 100).toPrecision(6))}%`,
    unit !== "mm" && `drawn in ${unit === "inch" ? "inches" : unit}`,
  ]
    .filter(Boolean)
    .join(", ");
}
