import { liveReceipts } from "../money/ledger.ts";
import { liveHistory, type Order } from "../order/order.ts";
import type { Settings } from "../platform/settings.ts";
import { toCents } from "../values/rand.ts";
import {
  type Invoice,
  type InvoiceContents,
  type InvoiceKind,
  type Party,
  standingInvoice,
} from "./invoice.ts";
import { buyerOf, creditContents, invoiceContents } from "./invoice-contents.ts";

export interface Issuer {
  shop: Settings;
  now: string;
  nextNumber: (kind: InvoiceKind) => string;
}

/** The owner has the invoice `number` made out afresh, to a company or with an address. */
export interface Reissue {
  number: string;
  buyer: Party;
}

interface Sale {
  paidAt: string;
  /** Each refund since, with how much of the total had gone back once it was made. */
  refunds: Map<string, number>;
}

/** Null if the order is not paid, or was paid only after it had been cancelled. */
function saleOf(order: Order): Sale | null {
  const total = toCents(order.totals.total);
  const movements = [
    ...liveReceipts(order).map(({ at, cents }) => ({ at, cents, request_id: null })),
    ...order.refunds
      .filter(({ state }) => state === "done")
      .map((refund) => ({ ...refund, cents: -refund.cents })),
  ].sort((a, b) => a.at.localeCompare(b.at));

  let held = 0;
  let paidAt = total === 0 ? order.placed_at : null;
  const refunds = new Map<string, number>();
  for (const { at, cents, request_id } of movements) {
    held += cents;
    if (held >= total) paidAt ??= at;
    // An overpayment was never invoiced, so sending it back credits nothing.
    if (paidAt && request_id) refunds.set(request_id, Math.min(total, Math.max(0, total - held)));
  }
  const cancelledAt = order.status === "cancelled" ? liveHistory(order).at(-1)?.at : undefined;
  return paidAt && !(cancelledAt && cancelledAt < paidAt) ? { paidAt, refunds } : null;
}

export const refundCause = (invoice: string, requestId: string): string =>
  `${invoice}:refund:${requestId}`;

/**
 * The invoices and credit notes that an order should have and does not, in order. It compares the
 * order with what was `issued`, so it can be asked at any time and any number of times.
 */
export function documentsDue(
  order: Order,
  issued: Invoice[],
  issuer: Issuer,
  reissue?: Reissue,
): Invoice[] {
  const due: Invoice[] = [];
  const { reference } = order;
  function issue(kind: InvoiceKind, cause: string, contents: InvoiceContents): Invoice {
    const invoice = {
      ...contents,
      kind,
      cause,
      reference,
      number: issuer.nextNumber(kind),
      issued_at: issuer.now,
    };
    due.push(invoice);
    return invoice;
  }
  const credited = ({ number }: Invoice): number =>
    [...issued, ...due].reduce(
      (sum, note) => sum + (note.credits?.number === number ? note.cents : 0),
      0,
    );

  const sale = saleOf(order);
  let invoice = standingInvoice(issued);
  const newBuyer = reissue && reissue.number === invoice?.number ? reissue.buyer : undefined;
  if (invoice && (!sale || newBuyer)) {
    const description = sale
      ? "Invoice withdrawn, to be made out afresh"
      : "Invoice withdrawn: the payment was recorded in error";
    const contents = creditContents(invoice, [credited(invoice), invoice.cents], {
      description,
      withdraws: true,
    });
    issue("credit_note", `${invoice.number}:withdrawn`, contents);
    invoice = undefined;
  }
  if (!sale) return due;

  const count = issued.filter(({ kind }) => kind === "invoice").length;
  invoice ??= issue(
    "invoice",
    `${reference}:${count + 1}`,
    invoiceContents(order, issuer.shop, sale.paidAt, newBuyer ?? buyerOf(order)),
  );
  for (const [requestId, goneBack] of sale.refunds) {
    const cause = refundCause(invoice.number, requestId);
    if (goneBack <= credited(invoice) || issued.some((note) => note.cause === cause)) continue;
    const description =
      order.status === "cancelled"
        ? "Refund: order cancelled"
        : "Refund: price reduced or goods returned";
    issue(
      "credit_note",
      cause,
      creditContents(invoice, [credited(invoice), goneBack], { description, withdraws: false }),
    );
  }
  return due;
}
