import { liveHistory, type Order } from "../order/order.ts";
import type { Charge, Receipt, Refund } from "./records.ts";

/** As much of an order as its ledger needs. */
export type Account = Pick<
  Order,
  | "totals"
  | "vat_cents"
  | "deposit_cents"
  | "placed_at"
  | "history"
  | "charges"
  | "receipts"
  | "refunds"
> &
  Partial<Pick<Order, "moved_in">>;

/** Something that happened to an order's money. */
export type Entry = {
  /** Names it in the invoices, so that each entry gets one note at most. */
  cause: string;
  cents: number;
  at: string;
  voided_at: string | null;
} & (
  | { kind: "receipt"; receipt: Receipt }
  | ({ kind: "refund" } & Pick<Refund, "method" | "returned">)
  | { kind: Charge["kind"]; charge: Charge }
  | { kind: "cancellation" }
);

export const refundCause = (requestId: string): string => `refund:${requestId}`;
export const chargeCause = (chargeId: string): string => `charge:${chargeId}`;

export const sumOf = (entries: { cents: number }[]): number =>
  entries.reduce((total, { cents }) => total + cents, 0);

export const byTime = (a: { at: string }, b: { at: string }): number =>
  a.at < b.at ? -1 : Number(a.at > b.at);

/** A refund that came out of several receipts is one entry. */
function refundEntries(refunds: Refund[]): Entry[] {
  const finished = refunds.filter(({ state }) => state === "done");
  return finished
    .filter((refund) => refund === finished.find((one) => one.request_id === refund.request_id))
    .map(({ request_id, method, returned, at }) => ({
      kind: "refund",
      cause: refundCause(request_id),
      cents: sumOf(finished.filter((part) => part.request_id === request_id)),
      method,
      returned,
      at,
      voided_at: null,
    }));
}

/** In time order, voided ones too. Those of one moment come in the order in which they are listed here. */
export function entriesOf(account: Account): Entry[] {
  const charges = account.charges.map((charge): Entry => {
    const { id, kind, cents, at, voided_at } = charge;
    return { kind, cause: chargeCause(id), cents, at, voided_at, charge };
  });
  const receipts = account.receipts.map((receipt): Entry => {
    const { id, cents, at, voided_at } = receipt;
    return { kind: "receipt", cause: `receipt:${id}`, cents, at, voided_at, receipt };
  });
  const cancellations = liveHistory(account)
    .filter(({ status }) => status === "cancelled")
    .map(({ at }): Entry => ({
      kind: "cancellation",
      cause: "cancelled",
      cents: 0,
      at,
      voided_at: null,
    }));
  return [
    ...charges.filter(({ kind }) => kind === "amendment"),
    ...receipts,
    ...refundEntries(account.refunds),
    ...charges.filter(({ kind }) => kind !== "amendment"),
    ...cancellations,
  ].sort(byTime);
}
