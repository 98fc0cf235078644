import { bankDate, type Receipt } from "../money/records.ts";
import { liveReceipts } from "../money/standing.ts";
import { couldClearBy, ownerReceipts } from "../money/statement-credit.ts";
import type { Order } from "../order/order.ts";
import type { Credit } from "./statement.ts";

/** What one order got out of a transfer that paid several. */
export interface Share {
  order: Order;
  receipt: Receipt;
}

/** Every selection of them is tried. */
const MOST_SHARES = 12;

/** The receipts that could be part of a transfer: an earlier import's first, then the owner's receipts. */
export function possibleShares({ date }: Credit, orders: Order[]): Share[] {
  const shares = (receiptsOf: (order: Order) => Receipt[]): Share[] =>
    orders.flatMap((order) => receiptsOf(order).map((receipt) => ({ order, receipt })));
  return [
    ...shares((order) => liveReceipts(order).filter((receipt) => bankDate(receipt) === date)),
    ...shares((order) =>
      ownerReceipts(order).filter((ownReceipt) => couldClearBy(ownReceipt, date)),
    ),
  ];
}

/** The earliest of `shares` that come to `cents` together, or none. */
export function sharesAddingUpTo(cents: number, shares: Share[]): Share[] {
  const bySum = new Map<number, Share[]>([[0, []]]);
  for (const share of shares.slice(0, MOST_SHARES)) {
    for (const [sum, chosen] of Array.from(bySum)) {
      const total = sum + share.receipt.cents;
      if (!bySum.has(total)) bySum.set(total, [...chosen, share]);
    }
  }
  return bySum.get(cents) ?? [];
}
