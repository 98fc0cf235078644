import { type Line, printIdOf, showLine, variantIdOf } from "../line/line.ts";
import { ledgerOf } from "../money/ledger.ts";
import type { Order } from "../order/order.ts";
import { toRand } from "../values/rand.ts";
import type { OrderEvent } from "./webhook-schemas.ts";

function eventLine(line: Line): OrderEvent["data"]["items"][number] {
  const { image_url: _picture, ...shown } = showLine(line, String);
  return { ...shown, variant_id: variantIdOf(line), custom_print_id: printIdOf(line) };
}

/**
 * What a change means to another program. `before` is null for a new order. Unlike a buyer's
 * messages, events do not wait for an undo: going back to a status is a change like any other.
 */
export function orderEvents(before: Order | null, order: Order, timestamp: string): OrderEvent[] {
  const { paid, received } = ledgerOf(order);
  const types: OrderEvent["type"][] = [];
  if (!before) types.push("order.placed");
  if (paid && !(before && ledgerOf(before).paid)) types.push("order.paid");
  if (
    before &&
    (before.status !== order.status || before.waybill_number !== order.waybill_number)
  ) {
    types.push("order.status_changed");
  }
  return types.map((type) => ({
    type,
    timestamp,
    data: {
      reference: order.reference,
      status: order.status,
      previous_status: before?.status ?? null,
      waybill_number: order.waybill_number,
      paid,
      amount_received: toRand(received),
      payment_method: order.payment_method,
      delivery_method: order.delivery.method,
      items: order.lines.map(eventLine),
      ...order.totals,
    },
  }));
}
