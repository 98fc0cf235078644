import type { Clock, OrderChange } from "../order/change.ts";
import type { Order, Receipt } from "../order/order.ts";
import { addBusinessDays, localDate } from "../values/calendar.ts";
import { ledgerOf, liveReceipts } from "./ledger.ts";
import { recordReceipt } from "./paying.ts";

/**
 * A credit on a bank statement, as an order knows it. Its text is no part of this, since each
 * export format words the same credit differently.
 */
export interface OrderCredit {
  date: string;
  cents: number;
  /** 2 for the second credit of this amount, on this day, for this order. */
  occurrence: number;
}

export function creditId(order: Order, { date, cents, occurrence }: OrderCredit): string {
  return `${order.reference}:${date}:${cents}:${occurrence}`;
}

/** The day that the bank gave a receipt from a statement. */
export function bankDate({
  source,
  source_id,
}: Pick<Receipt, "source" | "source_id">): string | null {
  return source === "statement" ? (source_id.split(":")[1] ?? null) : null;
}

export function hasCredit(order: Order, credit: OrderCredit): boolean {
  const id = creditId(order, credit);
  return order.receipts.some(({ source, source_id }) => source === "statement" && source_id === id);
}

export function ownerReceipts(order: Order): Receipt[] {
  return liveReceipts(order).filter(({ source }) => source === "owner");
}

/** An owner who goes by a proof of payment marks it before the money shows. */
const CLEARING_DAYS = 5;

export function couldClearBy(ownReceipt: Receipt, date: string): boolean {
  return date <= localDate(addBusinessDays(new Date(ownReceipt.at), CLEARING_DAYS));
}

/** The owner's receipt that this credit is. One that comes long after, with that much due, is new money. */
export function ownerReceiptFor(
  order: Order,
  { date, cents }: Omit<OrderCredit, "occurrence">,
): Receipt | undefined {
  const couldBeNew = ledgerOf(order).due >= cents;
  return ownerReceipts(order).find(
    (ownReceipt) => ownReceipt.cents === cents && (!couldBeNew || couldClearBy(ownReceipt, date)),
  );
}

/** An owner's receipt that the bank confirms becomes the statement's receipt: the buyer hears nothing new. */
export function recordCredit(order: Order, credit: OrderCredit, clock: Clock): OrderChange {
  if (hasCredit(order, credit)) return { order };
  const origin = { source: "statement", source_id: creditId(order, credit) } as const;
  const ownReceipt = ownerReceiptFor(order, credit);
  if (!ownReceipt)
    return recordReceipt(order, { ...origin, cents: credit.cents, fee_cents: 0 }, clock);
  const receipts = order.receipts.map((receipt) =>
    receipt === ownReceipt ? { ...ownReceipt, ...origin } : receipt,
  );
  return { order: { ...order, receipts } };
}
