import type { Clock, OrderChange } from "../order/change.ts";
import type { Order, Receipt } from "../order/order.ts";
import { ShopError } from "../values/shop-error.ts";
import { ledgerOf, liveReceipts, refundable } from "./ledger.ts";
import type { PaymentMethod } from "./payment-method.ts";

/** Takes any amount in any state, cancelled too: money that has arrived is never dropped. */
export function recordReceipt(
  order: Order,
  payment: Pick<Receipt, "source" | "source_id" | "cents" | "fee_cents">,
  clock: Clock,
): OrderChange {
  const { source, source_id, cents, fee_cents } = payment;
  if (order.receipts.some((known) => known.source === source && known.source_id === source_id)) {
    return { order };
  }
  const id = clock.newId();
  const receipt = { id, source, source_id, cents, fee_cents, at: clock.now, voided_at: null };
  return {
    order: { ...order, receipts: [...order.receipts, receipt] },
    news: [{ kind: "payment_received", receipt_id: id }],
  };
}

/** Without a `request_id`, the same amount again this soon is taken for a repeated tap. */
const REPEAT_WITHIN_MS = 10_000;

/** The owner's receipt: `cents`, or whatever is outstanding. */
export function recordOwnerReceipt(
  order: Order,
  { cents, request_id }: { cents?: number; request_id?: string },
  clock: Clock,
): OrderChange {
  const { paid, due } = ledgerOf(order);
  if (cents === undefined && paid) return { order };
  if (cents === undefined && order.status === "cancelled") {
    throw new ShopError("not_allowed", "This order is cancelled. Enter the amount that arrived.");
  }
  const isRepeat = (receipt: Receipt): boolean =>
    receipt.source === "owner" &&
    receipt.cents === cents &&
    Date.parse(clock.now) - Date.parse(receipt.at) < REPEAT_WITHIN_MS;
  if (!request_id && liveReceipts(order).some(isRepeat)) return { order };

  const source_id = `${order.reference}:${request_id ?? clock.newId()}`;
  return recordReceipt(
    order,
    { source: "owner", source_id, cents: cents ?? due, fee_cents: 0 },
    clock,
  );
}

/** Only the owner's own receipts can be undone, and not once money has gone back out of them. */
export function voidableReceipts(order: Order): Receipt[] {
  return liveReceipts(order).filter(
    (receipt) => receipt.source === "owner" && refundable(order, receipt) === receipt.cents,
  );
}

export function voidOwnerReceipts(
  order: Order,
  _: { request_id?: string },
  clock: Clock,
): OrderChange {
  const ownReceipts = voidableReceipts(order);
  if (ownReceipts.length === 0) {
    if (!ledgerOf(order).paid) return { order };
    throw new ShopError(
      "not_allowed",
      "Only a payment that you marked yourself, and have not refunded, can be undone.",
    );
  }
  const receipts = order.receipts.map((receipt) =>
    ownReceipts.includes(receipt) ? { ...receipt, voided_at: clock.now } : receipt,
  );
  return {
    order: { ...order, receipts },
    retracted: ownReceipts.map(({ id }) => ({ kind: "payment_received", receipt_id: id })),
  };
}

export function setPaymentMethod(
  order: Order,
  { payment_method }: { payment_method: PaymentMethod },
  clock: Clock,
): OrderChange {
  if (payment_method === order.payment_method) return { order };
  return { order: { ...order, payment_method, method_chosen_at: clock.now } };
}

/** The owner keeps what was paid over the total, as a tip or towards something else. */
export function keepExcess(order: Order): OrderChange {
  if (order.status === "cancelled") {
    throw new ShopError("not_allowed", "Money held for a cancelled order must be refunded.");
  }
  const { owedBack } = ledgerOf(order);
  if (owedBack === 0) return { order };
  return { order: { ...order, kept_excess_cents: order.kept_excess_cents + owedBack } };
}
