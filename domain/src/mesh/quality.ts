export const QUALITIES = ["draft", "standard", "fine", "strong"] as const;

export type Quality = (typeof QUALITIES)[number];

/** In percent. One that is given comes before the quality's own. */
export function infillOf({
  infill,
  quality,
}: {
  infill?: number | undefined;
  quality: Quality;
}): number {
  return infill ?? (quality === "strong" ? 40 : 15);
}
