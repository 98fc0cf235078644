import type { Part } from "../line/making.ts";
import { LIMITS } from "../values/limits.ts";
import type { Color } from "../values/palette.ts";
import { filamentMaterial } from "../workshop/making.ts";
import { uploadPicturePath } from "./links.ts";
import type { OwnerQuote, QuoteFile } from "./owner-schemas.ts";
import { isPrintable } from "./printable.ts";
import { describeChoices, effortOf, formatSize, hasShape } from "./wording.ts";

/** A request's files taken together, as the one custom print that they become. */

export interface QuotedPrint {
  material: string | null;
  color: Color | null;
  grams: number | null;
  minutes: number | null;
  /** For choosing a box, so only when there is one thing to put in it. */
  dimensions: string | null;
}

/** Every copy of every file. A material or colour is named only when all the files agree on it. */
export function quotedPrintOf(files: Omit<QuoteFile, "url">[]): QuotedPrint {
  const measured = files.flatMap(({ estimate, ...file }) =>
    estimate ? { ...file, ...effortOf(estimate) } : [],
  );
  const agreed = <Value>(values: Value[]): Value | null =>
    new Set(values).size === 1 ? (values[0] ?? null) : null;
  const total = (key: "grams" | "minutes"): number | null =>
    Math.ceil(measured.reduce((sum, file) => sum + file[key] * file.quantity, 0)) || null;
  const [only, another] = files.filter(isPrintable);
  const size =
    !another && only?.quantity === 1 && hasShape(only.estimate)
      ? only.estimate?.size_mm
      : undefined;
  return {
    dimensions: size ? `${size.map(Math.ceil).join(" x ")} mm` : null,
    material: agreed(measured.map(({ material }) => material)),
    color: agreed(measured.map(({ color }) => color)),
    grams: total("grams"),
    minutes: total("minutes"),
  };
}

/** Of its first model that can be drawn. */
export function pictureOfFiles(files: Omit<QuoteFile, "url">[]): string | null {
  const drawn = files.find(({ estimate, is_expired }) => hasShape(estimate) && !is_expired);
  return drawn ? uploadPicturePath(drawn.id, drawn.color) : null;
}

/** Each unit's part of a figure that the owner gave for the whole print, going by its own estimate. */
function spread(parts: Part[], figure: "grams" | "minutes", total: number): Part[] {
  const isMeasured = parts.every((part) => part[figure]);
  const weight = (part: Part): number => (isMeasured ? (part[figure] ?? 0) : 1);
  const whole = parts.reduce((sum, part) => sum + weight(part) * part.units, 0);
  return parts.map((part) => ({ ...part, [figure]: (total * weight(part)) / whole }));
}

/** A part for each model. Where the owner has changed the print's details, theirs come first. */
export function partsOfPrint(
  files: Omit<QuoteFile, "url">[],
  print: Omit<QuotedPrint, "dimensions">,
): Part[] {
  const asked = quotedPrintOf(files);
  const changed = <Key extends keyof typeof print>(key: Key): (typeof print)[Key] | null =>
    print[key] === asked[key] ? null : print[key];
  let parts = files
    .filter(isPrintable)
    .map(
      ({
        id,
        name,
        quantity,
        material,
        color,
        quality,
        orient,
        infill,
        scale,
        unit,
        estimate,
      }): Part => ({
        name,
        units: quantity,
        material: filamentMaterial(changed("material") ?? material),
        color: changed("color") ?? color ?? print.color,
        ...(estimate ? effortOf(estimate) : { grams: null, minutes: null }),
        settings: {
          infill,
          scale,
          unit,
          ...(quality !== "standard" && { quality }),
          ...(estimate?.rotation && { orient, rotation: estimate.rotation }),
        },
        upload_id: id,
      }),
    );
  for (const figure of ["grams", "minutes"] as const) {
    const total = changed(figure);
    if (total) parts = spread(parts, figure, total);
  }
  return parts;
}

/** What the owner's price form starts from. */
export function suggestPrint(quote: OwnerQuote): { name: string; description: string } {
  const models = quote.files.filter(isPrintable);
  const stems = models.map(({ name }) => name.replace(/\.\w+$/, "").replace(/_+/g, " "));
  const name = quote.gallery_model?.title ?? (stems.join(", ").trim() || "Custom print");
  const lines = models.map((file) =>
    file.estimate && hasShape(file.estimate)
      ? `${file.name}: ${describeChoices(file)}, ${formatSize(file.estimate.size_mm)}`
      : file.name,
  );
  return { name: name.slice(0, LIMITS.title).toWellFormed(), description: lines.join("\n") };
}
