import type { Line } from "../line/line.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import { type Clock, type OrderChange, refuseIfFinal } from "./change.ts";
import {
  canExpire,
  closingTime,
  type ExpirySettings,
  isUntouched,
  paymentDeadlines,
} from "./deadlines.ts";
import { isFinal, type Order } from "./order.ts";
import { statusEntry, withHistory } from "./progress.ts";

/** Whether the goods have left the workshop, so that cancelling must ask if they came back. */
export function goodsHaveLeft(order: Order): boolean {
  const collection = order.delivery.method === "free-collection";
  return order.status === "received" || (order.status === "couriered" && !collection);
}

export function withStockOutcome(order: Order, outcome: Line["stock_outcome"]): Order {
  return { ...order, lines: order.lines.map((line) => ({ ...line, stock_outcome: outcome })) };
}

function cancel(
  order: Order,
  by: "buyer" | "owner" | "expiry",
  outcome: Line["stock_outcome"],
  clock: Clock,
): OrderChange {
  const history = [...order.history, statusEntry("cancelled", clock)];
  return {
    order: withStockOutcome(withHistory(order, history), outcome),
    news: [{ kind: "order_cancelled", by }],
  };
}

export function cancelAsOwner(
  order: Order,
  { goods_returned }: { goods_returned?: boolean },
  clock: Clock,
): OrderChange {
  if (order.status === "cancelled") return { order };
  refuseIfFinal(order);
  if (goodsHaveLeft(order) && goods_returned === undefined) {
    throw invalidField("goods_returned", "The goods have left. Say whether they came back.");
  }
  const gone = goodsHaveLeft(order) && !goods_returned;
  return cancel(order, "owner", gone ? "deducted" : "released", clock);
}

export function cancelAsBuyer(order: Order, _: unknown, clock: Clock): OrderChange {
  if (order.status === "cancelled") return { order };
  if (!isUntouched(order)) {
    throw new ShopError(
      "not_allowed",
      "This order has been paid or started, so it cannot be cancelled here. Please contact us.",
    );
  }
  return cancel(order, "buyer", "released", clock);
}

/** The owner's Delete: cancels and hides. Goods that have left stay gone unless told otherwise. */
export function remove(
  order: Order,
  { goods_returned = false }: { goods_returned?: boolean },
  clock: Clock,
): OrderChange {
  if (order.removed_at) return { order };
  const change = isFinal(order) ? { order } : cancelAsOwner(order, { goods_returned }, clock);
  return { ...change, order: { ...change.order, removed_at: clock.now } };
}

/** Reminds once and then cancels an order that nobody pays, and closes one that is long delivered. */
export function applyDeadlines(
  order: Order,
  { settings }: { settings: ExpirySettings },
  clock: Clock,
): OrderChange {
  const now = new Date(clock.now);
  const closing = closingTime(order);
  if (closing && now >= closing) {
    return { order: withStockOutcome({ ...order, closed_at: clock.now }, "deducted") };
  }
  if (!canExpire(order)) return { order };
  const deadlines = paymentDeadlines(order, settings);
  if (now >= deadlines.cancel) return cancel(order, "expiry", "released", clock);
  if (now < deadlines.remind || order.reminded_at) return { order };
  return { order: { ...order, reminded_at: clock.now }, news: [{ kind: "payment_reminder" }] };
}
