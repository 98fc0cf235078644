import type { Clock, OrderChange } from "../order/change.ts";
import { closedAgain, reopenedByPayment } from "../order/moving-in.ts";
import type { Order } from "../order/order.ts";
import { ShopError } from "../values/shop-error.ts";
import { CASH_ROUNDING, newCharge, voidCharges, withCharge } from "./charging.ts";
import { ledgerOf } from "./ledger.ts";
import { inCoins, type Method, type OwnerMethod } from "./payment-method.ts";
import type { Receipt } from "./records.ts";
import { liveReceipts, refundable } from "./standing.ts";

type Payment = Pick<Receipt, "source" | "source_id" | "cents"> &
  Partial<Pick<Receipt, "fee_cents" | "text_checksum" | "method">>;

/** Takes any amount in any state, cancelled too: money that has arrived is never dropped. */
export function addReceipt(order: Order, payment: Payment, clock: Clock): OrderChange {
  const { source, source_id, cents, fee_cents = 0, text_checksum = null } = payment;
  const method = payment.method ?? (source === "payfast" ? source : "bank-transfer");
  const receipt: Receipt = {
    ...{ source, source_id, method, text_checksum, cents, fee_cents },
    id: clock.newId(),
    was_marked: false,
    at: clock.now,
    voided_at: null,
  };
  return {
    order: { ...reopenedByPayment(order), receipts: [...order.receipts, receipt] },
    news: [{ kind: "payment_received", receipt_id: receipt.id }],
  };
}

/** A payment that is reported again counts once, even if it has been voided since. */
export function recordReceipt(order: Order, payment: Payment, clock: Clock): OrderChange {
  const isKnown = order.receipts.some(
    ({ source, source_id }) => source === payment.source && source_id === payment.source_id,
  );
  return isKnown ? { order } : addReceipt(order, payment, clock);
}

/** Without a `request_id`, the same amount again this soon is taken for a repeated tap. */
const REPEAT_WITHIN_MS = 10_000;

/** Cash that is all that coins can pay of what was due pays it all. */
function withCashRounding(order: Order, cents: number, due: number, clock: Clock): Order {
  if (cents >= due || cents !== inCoins(due)) return order;
  const rounding = newCharge("write_off", due - cents, clock);
  return withCharge(order, { ...rounding, summary: CASH_ROUNDING });
}

/** The owner's receipt: `cents`, or whatever is outstanding. It is a transfer unless it says otherwise. */
export function recordOwnerReceipt(
  order: Order,
  { cents, method, request_id }: { cents?: number; method?: OwnerMethod; request_id?: string },
  clock: Clock,
): OrderChange {
  const { paid, due, price } = ledgerOf(order);
  if (cents === undefined && paid) return { order };
  if (cents === undefined && order.status === "cancelled") {
    throw new ShopError("not_allowed", "This order is cancelled. Enter the amount that arrived.");
  }
  const isRepeat = (receipt: Receipt): boolean =>
    receipt.source === "owner" &&
    receipt.cents === cents &&
    receipt.method === (method ?? "bank-transfer") &&
    Date.parse(clock.now) - Date.parse(receipt.at) < REPEAT_WITHIN_MS;
  if (!request_id && liveReceipts(order).some(isRepeat)) return { order };

  const source_id = `${order.reference}:${request_id ?? `${clock.now} ${order.receipts.length}`}`;
  // Nothing is due on an unpaid order that came in closed.
  const payment = { source: "owner", source_id, method, cents: cents ?? (due || price) } as const;
  const change = recordReceipt(order, payment, clock);
  if (!method || change.order === order) return change;
  const rounded =
    method === "cash" ? withCashRounding(change.order, payment.cents, due, clock) : change.order;
  return { ...change, ...setPaymentMethod(rounded, { payment_method: method }, clock) };
}

/** Why a receipt cannot be voided, or null when it can. */
export function voidObstacle(order: Order, receipt: Receipt): string | null {
  if (receipt.source === "payfast") return "A PayFast payment cannot be undone. Refund it instead.";
  if (refundable(order, receipt) === receipt.cents) return null;
  return "Money has been refunded out of this payment, so it cannot be undone.";
}

/** A write-off or a kept excess that was decided with a voided receipt in view goes with it. */
function voidReceipts(order: Order, voided: Receipt[], clock: Clock): OrderChange {
  const receipts = order.receipts.map((receipt) =>
    voided.includes(receipt) ? { ...receipt, voided_at: clock.now } : receipt,
  );
  const change = voidCharges(
    closedAgain({ ...order, receipts }, clock),
    (charge) => voided.some(({ at }) => at <= charge.at),
    clock,
  );
  const told = voided.map(({ id }) => ({ kind: "payment_received", receipt_id: id }) as const);
  return { ...change, retracted: [...change.retracted, ...told] };
}

export function findReceipt(order: Order, id: string): Receipt {
  const receipt = order.receipts.find((one) => one.id === id);
  if (!receipt) throw new ShopError("not_found", `${order.reference} has no such payment.`);
  return receipt;
}

export function voidReceipt(order: Order, { id }: { id: string }, clock: Clock): OrderChange {
  const receipt = findReceipt(order, id);
  if (receipt.voided_at) return { order };
  const obstacle = voidObstacle(order, receipt);
  if (obstacle) throw new ShopError("not_allowed", obstacle);
  if (!receipt.was_marked) return voidReceipts(order, [receipt], clock);

  // The credit was another order's. That says nothing against the owner's word, which stands again.
  const mark = {
    source: "owner",
    source_id: `${order.reference}:${id}`,
    cents: receipt.cents,
  } as const;
  const receipts = order.receipts.map((one) =>
    one === receipt ? { ...one, voided_at: clock.now } : one,
  );
  return { order: addReceipt({ ...order, receipts }, mark, clock).order };
}

export function voidableOwnerReceipts(order: Order): Receipt[] {
  return liveReceipts(order).filter(
    (receipt) => receipt.source === "owner" && !voidObstacle(order, receipt),
  );
}

export function voidOwnerReceipts(
  order: Order,
  _: { request_id?: string },
  clock: Clock,
): OrderChange {
  const ownReceipts = voidableOwnerReceipts(order);
  if (ownReceipts.length > 0) return voidReceipts(order, ownReceipts, clock);
  if (!ledgerOf(order).paid) return { order };
  throw new ShopError(
    "not_allowed",
    "Only a payment that you marked yourself, and have not refunded, can be undone.",
  );
}

export function setPaymentMethod(
  order: Order,
  { payment_method }: { payment_method: Method },
  clock: Clock,
): OrderChange {
  if (payment_method === order.payment_method) return { order };
  return { order: { ...order, payment_method, method_chosen_at: clock.now } };
}
