import { bankDate } from "../money/statement-credit.ts";
import type { Receipt, Refund } from "../order/order.ts";
import { vatShare } from "./invoice.ts";

/** As much of an order as the books need. Times are ISO 8601 in UTC. */
export interface BookedOrder {
  reference: string;
  customer_name: string;
  total_cents: number;
  vat_cents: number;
  cancelled_at: string | null;
  invoice: string | null;
  receipts: Omit<Receipt, "id">[];
  /** Finished ones only. */
  refunds: Pick<Refund, "method" | "cents" | "at">[];
}

export const FIGURES = ["received", "refunded", "fees", "net", "sales", "vat"] as const;

/** In cents. `sales` includes its `vat`. */
export type Figures = Record<(typeof FIGURES)[number], number>;

export interface BookEntry extends Figures {
  at: string;
  order: BookedOrder;
  kind: "Payment" | "Payment undone" | "Refund";
  method: string;
  payfast_id: string | null;
  bank_date: string | null;
}

/** From `start` up to, and without, `end`. */
export interface Span {
  start: string;
  end: string;
}

type Movement = Omit<BookEntry, "order" | "net" | "sales" | "vat">;

const METHODS = {
  payfast: "PayFast",
  owner: "Marked by hand",
  statement: "Bank statement",
  by_hand: "Refunded by hand",
};
const NOTHING = { received: 0, refunded: 0, fees: 0, payfast_id: null, bank_date: null };

const isWithin = (at: string, { start, end }: Span): boolean => at >= start && at < end;

/**
 * A mark that is undone in a later period is taken off there, so a period's figures never change
 * once it is over. One that is undone within the period is left out.
 */
function receiptMovements(receipt: BookedOrder["receipts"][number], span: Span): Movement[] {
  const { at, voided_at, source, source_id, cents, fee_cents } = receipt;
  const payment: Movement = {
    at,
    kind: "Payment",
    method: METHODS[source],
    received: cents,
    refunded: 0,
    fees: fee_cents,
    payfast_id: source === "payfast" ? source_id : null,
    bank_date: bankDate(receipt),
  };
  if (!voided_at) return [payment];
  if (isWithin(at, span) && isWithin(voided_at, span)) return [];
  return [
    payment,
    { ...payment, at: voided_at, kind: "Payment undone", received: -cents, fees: -fee_cents },
  ];
}

/** A sale is the money held for an order, up to its total. None comes of paying a cancelled order. */
function entriesOf(order: BookedOrder, span: Span): BookEntry[] {
  const movements = [
    ...order.receipts.flatMap((receipt) => receiptMovements(receipt, span)),
    ...order.refunds.map(({ at, method, cents }): Movement => ({
      ...NOTHING,
      at,
      kind: "Refund",
      method: METHODS[method],
      refunded: cents,
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));

  const vatIn = (cents: number): number => vatShare(cents, order.total_cents, order.vat_cents);
  let [held, sold] = [0, 0];
  return movements.flatMap((movement) => {
    const { at, received, refunded, fees } = movement;
    const before = sold;
    held += received - refunded;
    const isCancelled = order.cancelled_at !== null && at > order.cancelled_at;
    sold = Math.max(0, Math.min(held, isCancelled ? before : order.total_cents));
    if (!isWithin(at, span)) return [];
    return {
      ...movement,
      order,
      net: received - refunded - fees,
      sales: sold - before,
      vat: vatIn(sold) - vatIn(before),
    };
  });
}

/** Every movement of money in a period, oldest first. */
export function cashBook(orders: BookedOrder[], span: Span): BookEntry[] {
  return orders
    .flatMap((order) => entriesOf(order, span))
    .sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
}

export function totalsOf(entries: Figures[]): Figures {
  const totals = { received: 0, refunded: 0, fees: 0, net: 0, sales: 0, vat: 0 };
  for (const entry of entries) for (const figure of FIGURES) totals[figure] += entry[figure];
  return totals;
}
