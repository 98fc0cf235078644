import { toCents } from "@lbl/domain/values/rand";
import { isShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { refreshCartItemsWorkflow } from "@medusajs/medusa/core-flows";
import { CARRIER } from "../../medusa/carrier";
import { type PricedLine, priceItems } from "./basket-lines";
import { draftItem } from "./draft-lines";
import { isSetupLine, itemOnLine } from "./read-cart";

/**
 * Gives the uploads on one of Medusa's own carts today's prices and their one set-up fee, which depend
 * on each other. True if that changed anything. A cart that cannot be priced is left for placing to refuse.
 */
export async function settlePartLines(
  container: MedusaContainer,
  cart_id: string,
): Promise<boolean> {
  const carts = container.resolve(Modules.CART);
  const carried = await carts.listLineItems({ cart_id, variant_id: CARRIER.variant_id });
  const fees = carried.filter(isSetupLine);
  const parts = carried.filter((line) => line.metadata?.upload_id && !isSetupLine(line));
  if (fees.length + parts.length === 0) return false;

  let priced: PricedLine[];
  try {
    const items = parts.map((line) => ({
      ...itemOnLine(CARRIER.variant_id, line.metadata, "metadata"),
      quantity: Number(line.quantity),
    }));
    priced = await priceItems(container, items);
  } catch (error) {
    if (isShopError(error)) return false;
    throw error;
  }

  const repriced = parts.flatMap(({ id, unit_price: old }, at) => {
    const { unit_price = 0 } = priced[at] ?? {};
    return toCents(Number(old)) === toCents(unit_price) ? [] : { id, unit_price };
  });
  const wanted = priced.slice(parts.length);
  const figures = (lines: { unit_price: unknown; quantity: unknown }[]): string =>
    lines.map(({ unit_price, quantity }) => `${Number(quantity)} ${Number(unit_price)}`).join();
  if (repriced.length === 0 && figures(fees) === figures(wanted)) return false;

  for (const { id, unit_price } of repriced) await carts.updateLineItems(id, { unit_price });
  await carts.deleteLineItems(fees.map(({ id }) => id));
  const items = await carts.addLineItems(wanted.map((fee) => ({ ...draftItem(fee), cart_id })));
  await refreshCartItemsWorkflow(container).run({ input: { cart_id, items } });
  return true;
}
