import { type Line, printIdOf, showLine, variantIdOf } from "../line/line.ts";
import { ledgerOf } from "../money/ledger.ts";
import { type Order, revisionOf } from "../order/order.ts";
import { toRand } from "../values/rand.ts";
import { stableJson } from "../values/stable-json.ts";
import type { OrderEvent } from "./webhook-schemas.ts";

function eventLine(line: Line): OrderEvent["data"]["items"][number] {
  const { image_url: _picture, answers: _personal, ...shown } = showLine(line, String);
  return { ...shown, variant_id: variantIdOf(line), custom_print_id: printIdOf(line) };
}

const WATCHED = [
  "customer",
  "company",
  "delivery",
  "left_to_buyer",
  "refunds",
  "charges",
  "removed_at",
] as const;

/** Every edit is an update. So are these changes, when no event of their own has told of them. */
function isUpdate(before: Order, order: Order, isTold: boolean): boolean {
  if (revisionOf(before) !== revisionOf(order)) return true;
  const isUndone = ledgerOf(order).received < ledgerOf(before).received;
  const differs = WATCHED.some((part) => stableJson(before[part]) !== stableJson(order[part]));
  return !isTold && (isUndone || differs);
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
  if (before && isUpdate(before, order, types.length > 0)) types.push("order.updated");
  return types.map((type) => ({
    type,
    timestamp,
    data: {
      reference: order.reference,
      revision: revisionOf(order),
      source: order.source,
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
