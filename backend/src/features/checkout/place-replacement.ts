import type { Order } from "@lbl/domain/order/order";
import type { ReplacementRequest } from "@lbl/domain/order/owner-requests";
import { replacementOf } from "@lbl/domain/order/replacing";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withOrderedIds } from "../../medusa/cart-draft";
import { findOrder } from "../order/orders";
import { levelsOf, withTodaysStock } from "./line-stock";
import { placeEntered } from "./place-entered";

export async function placeReplacement(
  container: MedusaContainer,
  typed: string | undefined,
  { request_id, sell_anyway, ...body }: ReplacementRequest,
): Promise<Order> {
  const { reference } = await findOrder(container, typed);
  const request = { scope: `replacement ${reference}`, request_id, body, sell_anyway };
  return placeEntered(container, request, async () => {
    const newIds = withOrderedIds(body.items, "ordli");
    const items = body.items.map((item, at) => ({ ...item, new_id: newIds[at]?.id ?? "" }));
    const order = replacementOf(await findOrder(container, reference), items);
    // A product may have been deleted since, and its count with it.
    const counted = (await levelsOf(container, order.lines)).map((one) => one.inventory_item_id);
    const lines = (await withTodaysStock(container, order.lines)).map((line) => ({
      ...line,
      draws: line.draws.filter(({ inventory_item_id }) => counted.includes(inventory_item_id)),
    }));
    return {
      order: { ...order, lines },
      actions: [{ type: "addNote", text: `Sent again: ${body.reason}` }],
      news: [{ kind: "order_placed" }],
    };
  });
}
