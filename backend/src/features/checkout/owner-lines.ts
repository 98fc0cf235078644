import type { Line, NewLine } from "@lbl/domain/line/line";
import { USUAL_MAKING } from "@lbl/domain/line/making";
import type { OwnerItem } from "@lbl/domain/line/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withOrderedIds } from "../../medusa/cart-draft";
import { itemChecker, priceReader, toLine } from "./basket-lines";

function textLine({ title = "", quantity, unit_price = 0, to_print = true }: OwnerItem): NewLine {
  return {
    ...{ title, quantity, unit_price },
    goods: { kind: "text" },
    choice: {},
    image_url: null,
    making: to_print ? USUAL_MAKING : null,
    draws: [],
    shelf: null,
    stock_outcome: null,
  };
}

/** Gives the function that makes a line of any of these items. `index` is its place in the request. */
export async function ownerLineMaker(
  container: MedusaContainer,
  items: OwnerItem[],
): Promise<(item: OwnerItem, index: number) => Promise<Line>> {
  const { check } = await itemChecker(container, items, "owner");
  const ids = withOrderedIds(items, "ordli").map(({ id }) => id);
  return async (item, index) => {
    const id = ids[index] ?? "";
    if (!item.variant_id && !item.custom_print_id && !item.upload_id)
      return { ...textLine(item), id };
    const checked = check(item, index);
    const unit_price = item.unit_price ?? (await priceReader(container, [checked]))(checked, index);
    return { ...toLine({ ...checked, unit_price }), id };
  };
}
