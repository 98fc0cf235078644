import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";
import { settlePlacement } from "../../workflows/abandon-placement";
import { placeOrderWorkflow } from "../../workflows/place-order";
import { invoiceChangedOrder } from "../books/issue-invoices";
import { type PlaceOrderInput, preparePlacement } from "./prepare-placement";

/** The one way that an order comes to be. Placing a cart again gives the same order. */
export async function placeOrder(
  container: MedusaContainer,
  input: PlaceOrderInput,
): Promise<Order> {
  const made = await withShopLock(async () => {
    const placed = await settlePlacement(container, input.cartId);
    if (placed) return placed;

    const placement = await preparePlacement(container, input);
    await placeOrderWorkflow(container).run({ input: placement });
    const { order } = placement;
    await Promise.all([
      announce(
        container,
        "catalog",
        order.lines.map((line) => line.product_id),
      ),
      announce(container, "order", [order.reference]),
    ]);
    return order;
  });
  // An order of R0 is paid already.
  await invoiceChangedOrder(container, made);
  return made;
}
