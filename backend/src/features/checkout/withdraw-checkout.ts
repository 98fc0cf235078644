import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { withShopLock } from "../../runtime/shop-lock";
import { settlePlacement } from "../../workflows/abandon-placement";

/**
 * For a shopper who never heard back from placing a cart. Gives its order if there is one. If not,
 * the cart is emptied, so that a request that is still on its way cannot make one after all.
 */
export function withdrawCheckout(
  container: MedusaContainer,
  cartId: string,
): Promise<Order | undefined> {
  return withShopLock(async () => {
    const order = await settlePlacement(container, cartId);
    if (order) return order;
    const carts = container.resolve(Modules.CART);
    const lines = await carts.listLineItems({ cart_id: cartId }, { select: ["id"] });
    await carts.softDeleteLineItems(lines.map(({ id }) => id));
    return undefined;
  });
}
