import { limitOn, priceParts } from "@lbl/domain/instant/pricing";
import type { Item } from "@lbl/domain/line/schemas";
import { uploadPicturePath } from "@lbl/domain/quote/links";
import { LIMITS } from "@lbl/domain/values/limits";
import type { Color } from "@lbl/domain/values/palette";
import { invalidField, refusalAt, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import {
  checkPartColor,
  type ChosenPart,
  makingOfPart,
  type MeasuredPart,
  measurePart,
} from "../instant/parts";
import { readEstimatorSettings } from "../mesh/estimator";
import { hasMesh } from "../quote/uploads";
import type { CheckedLine } from "./basket-lines";
import { carriedLine, setupLine } from "./carried-lines";

export const partGone = (path: string): ShopError =>
  refusalAt("unavailable", path, "We no longer have this part's file. Please upload it again.");

export function toPartLine(part: ChosenPart, color: Color | undefined, price: number): CheckedLine {
  const { upload, estimate, quantity, settings } = part;
  const making = makingOfPart(part, color ?? null);
  // Parts that are spread wider than the bed are not packed as their file lays them out.
  const hasSize = estimate && !estimate.warnings.some(({ code }) => code === "several_plates");
  const dimensions = hasSize ? `${estimate.size_mm.map(Math.ceil).join(" x ")} mm` : "";
  return carriedLine({
    ...{ title: upload.name, quantity, price, making },
    image_url: hasMesh(upload) ? uploadPicturePath(upload.id, color) : null,
    choice: { ...(color && { color }), ...settings },
    details: {
      dimensions,
      weight: `${making.grams ?? 0} g`,
      materials: null,
      lead_days: null,
      print_minutes: null,
    },
    goods: { kind: "upload", upload_id: upload.id, dimensions },
    metadata: { upload_id: upload.id },
  });
}

/** The lines of the uploads among a shopper's items, by each item's place, and their one set-up fee. */
export async function readPartLines(
  container: MedusaContainer,
  items: Item[],
): Promise<{ lines: Map<number, CheckedLine>; setup?: CheckedLine }> {
  const places = [...items.entries()].filter(([, item]) => item.upload_id);
  if (places.length === 0) return { lines: new Map() };
  if (places.length > LIMITS.partLines)
    throw invalidField("items", `An order can have at most ${LIMITS.partLines} uploaded parts.`);

  const parts: (MeasuredPart & { index: number; color: string })[] = [];
  for (const [index, item] of places) {
    const path = `items.${index}`;
    const { part, measured, doubt } = await measurePart(container, item, path);
    if (!part) throw partGone(path);
    if (!measured || doubt)
      throw refusalAt("needs_review", path, `${part.upload.name}: ${doubt} Ask for a quote.`);
    const color = await checkPartColor(container, measured, item.color, path);
    parts.push({ ...measured, index, color });
  }

  const settings = await readEstimatorSettings(container);
  const limit = limitOn(parts, settings);
  if (limit) throw new ShopError("needs_review", `${limit} Ask for a quote.`);
  const { unit_prices, setup_fee } = priceParts(parts, settings);
  return {
    lines: new Map(
      parts.map((part, at) => [part.index, toPartLine(part, part.color, unit_prices[at] ?? 0)]),
    ),
    setup: setup_fee > 0 ? setupLine(setup_fee) : undefined,
  };
}
