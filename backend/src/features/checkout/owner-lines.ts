import { priceParts } from "@lbl/domain/instant/pricing";
import type { Line, NewLine } from "@lbl/domain/line/line";
import { USUAL_MAKING } from "@lbl/domain/line/making";
import type { OwnerItem } from "@lbl/domain/line/schemas";
import type { Color } from "@lbl/domain/values/palette";
import { invalidField } from "@lbl/domain/values/shop-error";
import { filamentMaterial } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withOrderedIds } from "../../medusa/cart-draft";
import { knownColor } from "../catalog/palette";
import { measurePart } from "../instant/parts";
import { readEstimatorSettings } from "../mesh/estimator";
import { itemChecker, priceReader, toLine } from "./basket-lines";
import { partGone, toPartLine } from "./part-lines";

function textLine(item: OwnerItem, color: Color | undefined): NewLine {
  const { title = "", quantity, unit_price = 0, to_print = true, material } = item;
  return {
    ...{ title, quantity, unit_price },
    goods: { kind: "text" },
    choice: to_print ? { ...(color && { color }), ...(material && { material }) } : {},
    image_url: null,
    making: to_print ? { ...USUAL_MAKING, material: filamentMaterial(material ?? null) } : null,
    draws: [],
    shelf: null,
    stock_outcome: null,
  };
}

/** The owner may take any file, in any colour or none, and adds any set-up fee as a line. */
async function uploadLine(
  container: MedusaContainer,
  item: OwnerItem,
  color: Color | undefined,
  path: string,
): Promise<NewLine> {
  const { part, measured } = await measurePart(container, item, path);
  if (!part) throw partGone(path);
  const [estimated] = measured
    ? priceParts([measured], await readEstimatorSettings(container)).unit_prices
    : [];
  const { unit_price = estimated, title = part.upload.name } = item;
  if (unit_price === undefined)
    throw invalidField(
      `${path}.unit_price`,
      `${part.upload.name} was not measured, so it needs a price.`,
    );
  return toLine({ ...toPartLine(part, color, unit_price), title, unit_price });
}

/** Gives the function that makes a line of any of these items. `index` is its place in the request's `list`. */
export async function ownerLineMaker(
  container: MedusaContainer,
  items: OwnerItem[],
  list = "items",
): Promise<(item: OwnerItem, index: number) => Promise<Line>> {
  const check = await itemChecker(container, items, "owner", list);
  const ids = withOrderedIds(items, "ordli").map(({ id }) => id);
  return async (item, index) => {
    const [id = "", path] = [ids[index], `${list}.${index}`];
    if (!item.variant_id && !item.custom_print_id) {
      const color = await knownColor(container, item.color, `${path}.color`);
      const line = item.upload_id
        ? await uploadLine(container, item, color, path)
        : textLine(item, color);
      return { ...line, id };
    }
    const checked = check(item, index);
    const unit_price = item.unit_price ?? (await priceReader(container, [checked]))(checked, index);
    return { ...toLine({ ...checked, unit_price }), id };
  };
}
