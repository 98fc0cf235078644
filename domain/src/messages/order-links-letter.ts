import { givenName, type Order } from "../order/order.ts";
import { statusLabel } from "../order/status.ts";
import { localDate } from "../values/calendar.ts";
import { formatRand } from "../values/rand.ts";
import type { Letter } from "./email-layout.ts";

/** Someone gave a buyer's address on the tracking form. It is filed under that buyer's newest order. */
export interface OrdersAsked {
  kind: "orders_asked";
}

export function orderLinksLetter(
  orders: [Order, ...Order[]],
  urlOf: (order: Order) => string,
): Letter {
  const describe = ({ placed_at, totals, status, delivery }: Order): string =>
    `${localDate(new Date(placed_at))}, ${formatRand(totals.total)}: ${statusLabel(status, delivery.method)}`;
  return {
    subject: "Your orders",
    heading: "Your orders",
    blocks: [
      { paragraph: `Hi ${givenName(orders[0].customer)},` },
      {
        paragraph:
          "Here are the links that you asked for. If it was not you, nobody else has been shown anything.",
      },
      ...orders.flatMap((order) => [
        { paragraph: describe(order) },
        { button: `Open ${order.reference}`, url: urlOf(order) },
      ]),
    ],
  };
}
