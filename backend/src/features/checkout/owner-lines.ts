import { checkStock } from "@lbl/domain/catalog/stock";
import type { Line, NewLine } from "@lbl/domain/line/line";
import { USUAL_MAKING } from "@lbl/domain/line/making";
import type { OwnerItem } from "@lbl/domain/line/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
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
    stock_outcome: null,
  };
}

/** Gives the function that makes a line of any of these items. `index` is its place in the request. */
export async function ownerLineMaker(
  container: MedusaContainer,
  items: OwnerItem[],
): Promise<(item: OwnerItem, index: number) => Promise<Line>> {
  const check = await itemChecker(container, items, "owner");
  const ids = withOrderedIds(items, "ordli").map(({ id }) => id);
  return async (item, index) => {
    const id = ids[index] ?? "";
    if (!item.variant_id && !item.custom_print_id) return { ...textLine(item), id };
    const checked = check(item, index);
    const unit_price = item.unit_price ?? (await priceReader(container, [checked]))(checked, index);
    return { ...toLine({ ...checked, unit_price }), id };
  };
}

/** Refuses lines that need more than there is, counting what `held` reserves now as theirs to use. */
export async function checkLineStock(
  container: MedusaContainer,
  lines: Line[],
  held: Line[] = [],
): Promise<void> {
  const itemIds = lines.flatMap(({ draws }) => draws.map((draw) => draw.inventory_item_id));
  if (itemIds.length === 0) return;
  const levels = await container
    .resolve(Modules.INVENTORY)
    .listInventoryLevels({ inventory_item_id: itemIds });
  const available = new Map(
    levels.map((level) => [level.inventory_item_id, Math.max(0, Number(level.available_quantity))]),
  );
  for (const { draws, quantity } of held) {
    for (const { inventory_item_id: id, units } of draws) {
      available.set(id, (available.get(id) ?? 0) + units * quantity);
    }
  }
  const needs = lines.map(({ title: name, quantity, draws }) => ({
    quantity,
    draws: draws.map((draw) => ({
      ...draw,
      name,
      available: available.get(draw.inventory_item_id) ?? 0,
    })),
  }));
  checkStock(needs, "this order");
}
