import type { Clock, OrderChange } from "../order/change.ts";
import type { Order } from "../order/order.ts";
import { addBusinessDays, localDate } from "../values/calendar.ts";
import { ShopError } from "../values/shop-error.ts";
import { ledgerOf } from "./ledger.ts";
import { addReceipt } from "./paying.ts";
import { bankDate, type Receipt } from "./records.ts";
import { liveReceipts } from "./standing.ts";

/**
 * A credit on a bank statement, as an order knows it. Its text is no part of its id, since each
 * export format words the same credit differently.
 */
export interface OrderCredit {
  date: string;
  cents: number;
  /** 2 for the second credit of this amount, on this day, for this order. */
  occurrence: number;
  text_checksum: number | null;
}

export function creditId(order: Order, { date, cents, occurrence }: OrderCredit): string {
  return `${order.reference}:${date}:${cents}:${occurrence}`;
}

/** The receipts that this credit has made on an order, voided ones too. */
export function receiptsOfCredit(order: Order, credit: OrderCredit): Receipt[] {
  const id = creditId(order, credit);
  return order.receipts.filter(
    ({ source, source_id }) => source === "statement" && source_id === id,
  );
}

/** The transfer by which the old site called it paid. That receipt's id ends in the day on which its word came. */
function isOldTransfer(order: Order, { date, cents, occurrence }: OrderCredit): boolean {
  const isIt = ({ source, source_id, method, cents: paid }: Receipt): boolean =>
    source === "import" &&
    method === "bank-transfer" &&
    paid === cents &&
    date <= source_id.slice(-10);
  return occurrence === 1 && liveReceipts(order).some(isIt);
}

export function hasCredit(order: Order, credit: OrderCredit): boolean {
  return (
    isOldTransfer(order, credit) ||
    receiptsOfCredit(order, credit).some(({ voided_at }) => !voided_at)
  );
}

/** Those that a statement could show. Cash and the card machine reach the bank in lumps, if at all. */
export function ownerReceipts(order: Order): Receipt[] {
  return liveReceipts(order).filter(
    ({ source, method }) => source === "owner" && method === "bank-transfer",
  );
}

/** An owner who goes by a proof of payment marks it before the money shows. */
const CLEARING_DAYS = 5;

export function couldClearBy(ownReceipt: Receipt, date: string): boolean {
  return date <= localDate(addBusinessDays(new Date(ownReceipt.at), CLEARING_DAYS));
}

/** The owner's receipt that this credit is. One that comes long after, with that much due, is new money. */
export function ownerReceiptFor(
  order: Order,
  { date, cents }: Pick<OrderCredit, "date" | "cents">,
): Receipt | undefined {
  const couldBeNew = ledgerOf(order).due >= cents;
  return ownerReceipts(order).find(
    (ownReceipt) => ownReceipt.cents === cents && (!couldBeNew || couldClearBy(ownReceipt, date)),
  );
}

/** An owner's receipt that the bank confirms becomes the statement's receipt: the buyer hears nothing new. */
export function recordCredit(order: Order, credit: OrderCredit, clock: Clock): OrderChange {
  if (hasCredit(order, credit)) return { order };
  const { cents, text_checksum } = credit;
  const origin = {
    source: "statement",
    source_id: creditId(order, credit),
    text_checksum,
  } as const;
  const ownReceipt = ownerReceiptFor(order, credit);
  if (!ownReceipt) return addReceipt(order, { ...origin, cents }, clock);
  const receipts = order.receipts.map((receipt) =>
    receipt === ownReceipt ? { ...ownReceipt, ...origin, was_marked: true } : receipt,
  );
  return { order: { ...order, receipts } };
}

/** The credit that another order's receipt came from, numbered as a further one for this order. */
export function movedCredit(order: Order, receipt: Receipt): OrderCredit {
  const date = bankDate(receipt);
  if (!date) {
    throw new ShopError("not_allowed", "Only a payment from a bank statement can be moved.");
  }
  const credit = {
    date,
    cents: receipt.cents,
    text_checksum: receipt.text_checksum,
    occurrence: 1,
  };
  while (hasCredit(order, credit)) credit.occurrence++;
  return credit;
}
