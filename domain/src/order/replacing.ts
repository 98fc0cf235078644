import type { Line } from "../line/line.ts";
import { withShares } from "../line/shelf.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import { refuseIfErased } from "./change.ts";
import type { PreparedOrder } from "./new-order.ts";
import { lineNamed, type Order } from "./order.ts";
import { priceLines } from "./pricing.ts";

/**
 * An order of R0 that sends some of another's lines again, made as they were then. Each entry has
 * the id of a line of `order`, and the `new_id` that its copy gets.
 */
export function replacementOf(
  order: Order,
  items: { id: string; new_id: string; quantity: number }[],
): PreparedOrder {
  refuseIfErased(order);
  if (order.status === "cancelled") {
    throw new ShopError("not_allowed", `Order ${order.reference} is cancelled.`);
  }
  const lines = items.map(({ new_id, quantity }, index): Line => {
    const line = lineNamed(order, items, index);
    if (quantity > line.quantity) {
      const message = `The order had only ${line.quantity} of ${line.title}.`;
      throw invalidField(`items.${index}.quantity`, message);
    }
    // It is owed, so what the shelf lacks is printed.
    const shelf = line.shelf && { ...line.shelf, print_more: true };
    const copy = { ...line, id: new_id, quantity, unit_price: 0, shelf, stock_outcome: null };
    return withShares(copy, () => ({ taken: 0, later: 0 }));
  });
  const { customer, billing_address, company, delivery, notes, vat, whatsapp_updates } = order;
  return {
    ...{ customer, billing_address, company, delivery, notes, vat, whatsapp_updates, lines },
    ...priceLines({ lines, discounts: [], shipping: 0, vat }),
    source: "replacement",
    replaces: order.reference,
    discounts: [],
    promo_code: null,
    shipping_is_set: true,
    deposit_cents: 0,
    payment_method: "bank-transfer",
  };
}
