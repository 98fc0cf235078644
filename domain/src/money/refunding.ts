import type { Clock, OrderChange } from "../order/change.ts";
import type { Order } from "../order/order.ts";
import { formatRand, toRand } from "../values/rand.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import type { Receipt, Refund } from "./records.ts";
import { checkReturns } from "./returning.ts";
import { liveReceipts, refundable } from "./standing.ts";

export type RefundRequest = Pick<Refund, "request_id" | "cents" | "reason"> &
  Partial<Pick<Refund, "returned">>;

export function isRepeatedRefund(order: Order, { request_id }: RefundRequest): boolean {
  return order.refunds.some(
    (refund) => refund.request_id === request_id && refund.state !== "failed",
  );
}

function tooMuch(limit: number, where: string): ShopError {
  return invalidField("amount", `At most ${formatRand(toRand(limit))} can be refunded ${where}.`);
}

/** Money that the owner has already sent back. It comes out of the newest receipts first. */
export function recordRefund(
  order: Order,
  request: RefundRequest & { method?: Exclude<Refund["method"], "payfast"> },
  clock: Clock,
): OrderChange {
  if (isRepeatedRefund(order, request)) return { order };
  const { request_id, reason, method = "by_hand", returned = [] } = request;
  checkReturns(order, returned);
  const refunds = [...order.refunds];
  let left = request.cents;
  for (const receipt of liveReceipts(order).toReversed()) {
    const cents = Math.min(left, refundable(order, receipt));
    if (cents === 0) continue;
    refunds.push({
      id: clock.newId(),
      receipt_id: receipt.id,
      request_id,
      method,
      returned: left === request.cents ? returned : [],
      state: "done",
      cents,
      reason,
      refundable_before_cents: null,
      at: clock.now,
    });
    left -= cents;
  }
  if (left > 0) throw tooMuch(request.cents - left, "on this order");
  return {
    order: { ...order, refunds },
    news: [{ kind: "refund_made", request_id, cents: request.cents }],
  };
}

/** The newest PayFast payment that `cents` can still come out of. */
export function payfastReceiptFor(order: Order, cents: number): Receipt {
  const payments = liveReceipts(order).filter((receipt) => receipt.source === "payfast");
  const receipt = payments.findLast((payment) => refundable(order, payment) >= cents);
  if (receipt) return receipt;
  throw tooMuch(
    Math.max(0, ...payments.map((payment) => refundable(order, payment))),
    "through PayFast at once",
  );
}

/** Written before PayFast is asked, so that neither a crash nor a second tap can refund twice. */
export function beginPayfastRefund(
  order: Order,
  request: RefundRequest & {
    refund_id: string;
    receipt_id: string;
    refundable_before_cents: number;
  },
  clock: Clock,
): OrderChange {
  if (isRepeatedRefund(order, request)) return { order };
  const { request_id, cents, reason, receipt_id, refundable_before_cents } = request;
  const { returned = [] } = request;
  const waiting = order.refunds.some((refund) => refund.state === "unconfirmed");
  if (waiting || payfastReceiptFor(order, cents).id !== receipt_id) {
    throw new ShopError(
      "not_allowed",
      "Another refund on this order is under way. Check it first.",
    );
  }
  checkReturns(order, returned);
  const refund: Refund = {
    id: request.refund_id,
    receipt_id,
    request_id,
    method: "payfast",
    state: "unconfirmed",
    cents,
    reason,
    returned,
    refundable_before_cents,
    at: clock.now,
  };
  return { order: { ...order, refunds: [...order.refunds, refund] } };
}

export function settlePayfastRefund(
  order: Order,
  { refund_id, state }: { refund_id: string; state: "done" | "failed" },
): OrderChange {
  const settled = order.refunds.find((refund) => refund.id === refund_id);
  if (settled?.state !== "unconfirmed") return { order };
  const { request_id, cents } = settled;
  return {
    order: {
      ...order,
      refunds: order.refunds.map((refund) => (refund === settled ? { ...refund, state } : refund)),
    },
    news: state === "done" ? [{ kind: "refund_made", request_id, cents }] : [],
  };
}
