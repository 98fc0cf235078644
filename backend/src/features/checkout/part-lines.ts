import { limitOn, priceParts } from "@lbl/domain/instant/pricing";
import type { Item } from "@lbl/domain/line/schemas";
import { uploadPicturePath } from "@lbl/domain/quote/links";
import { LIMITS } from "@lbl/domain/values/limits";
import { invalidField, refusalAt, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { checkPartColor, type MeasuredPart, measurePart, makingOfPart } from "../instant/parts";
import { readEstimatorSettings } from "../mesh/estimator";
import type { CheckedLine } from "./basket-lines";
import { carriedLine, setupLine } from "./carried-lines";

function toPartLine(part: MeasuredPart, color: string, price: number): CheckedLine {
  const { upload, estimate, quantity, settings } = part;
  const making = makingOfPart(part, color);
  const dimensions = `${estimate.size_mm.map(Math.ceil).join(" x ")} mm`;
  return carriedLine({
    ...{ title: upload.name, quantity, price, making },
    image_url: uploadPicturePath(upload.id, color),
    choice: { color, ...settings },
    details: {
      dimensions,
      weight: `${making.grams} g`,
      materials: null,
      lead_days: null,
      print_minutes: null,
    },
    goods: { kind: "upload", upload_id: upload.id, dimensions },
    metadata: { upload_id: upload.id },
  });
}

/**
 * The lines of the uploads among these items, by each item's place, and their one set-up fee. The
 * owner may take a part that a shopper could not, and adds any fee as a line.
 */
export async function readPartLines(
  container: MedusaContainer,
  items: (Item & { id?: string })[],
  buyer: "shopper" | "owner",
): Promise<{ lines: Map<number, CheckedLine>; setup?: CheckedLine }> {
  // An item with an id is a line that an edit keeps as it is.
  const places = [...items.entries()].filter(([, item]) => item.upload_id && !item.id);
  if (places.length === 0) return { lines: new Map() };
  if (places.length > LIMITS.partLines)
    throw invalidField("items", `An order can have at most ${LIMITS.partLines} uploaded parts.`);

  const parts: (MeasuredPart & { index: number; color: string })[] = [];
  for (const [index, item] of places) {
    const path = `items.${index}`;
    const { upload, measured, doubt } = await measurePart(container, item, path);
    if (!upload)
      throw refusalAt(
        "unavailable",
        path,
        "We no longer have this part's file. Please upload it again.",
      );
    if (!measured || (doubt && buyer === "shopper"))
      throw refusalAt("needs_review", path, `${upload.name}: ${doubt} Ask for a quote.`);
    const color = await checkPartColor(container, measured, item.color, buyer === "owner", path);
    parts.push({ ...measured, index, color });
  }

  const settings = await readEstimatorSettings(container);
  const limit = buyer === "shopper" && limitOn(parts, settings);
  if (limit) throw new ShopError("needs_review", `${limit} Ask for a quote.`);
  const { unit_prices, setup_fee } = priceParts(parts, settings);
  return {
    lines: new Map(
      parts.map((part, at) => [part.index, toPartLine(part, part.color, unit_prices[at] ?? 0)]),
    ),
    setup: setup_fee > 0 ? setupLine(setup_fee) : undefined,
  };
}
