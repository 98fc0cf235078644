import type { FilamentGroup } from "@lbl/domain/workshop/schemas";

export function describeGrams(grams: number): string {
  return grams < 1000 ? `${Math.round(grams)} g` : `${(grams / 1000).toFixed(1)} kg`;
}

export function describeMinutes(exact: number): string {
  const minutes = Math.ceil(exact);
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 > 0 && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function filamentName({
  color,
  material,
}: Pick<FilamentGroup, "color" | "material">): string {
  return color ? `${color} ${material}` : `${material}, no colour chosen`;
}

/** `5 to print · 200 g · at least 3 h`, leaving out what nobody has said. */
export function describeLeft(group: FilamentGroup): string {
  if (group.units === 0) return "All done";
  const floor = (allKnown: boolean): string => (allKnown ? "" : "at least ");
  return [
    `${group.units} to print`,
    group.grams > 0 && floor(group.all_grams_known) + describeGrams(group.grams),
    group.minutes > 0 && floor(group.all_minutes_known) + describeMinutes(group.minutes),
  ]
    .filter(Boolean)
    .join(" · ");
}
