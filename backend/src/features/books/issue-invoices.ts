import {
  type Invoice,
  INVOICE_KINDS,
  type InvoiceKind,
  invoiceNumber,
} from "@lbl/domain/books/invoice";
import { documentsDue, type Reissue } from "@lbl/domain/books/issuing";
import { ledgerOf } from "@lbl/domain/money/ledger";
import type { Order } from "@lbl/domain/order/order";
import type { SentRequest } from "@lbl/domain/values/sent-request";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { announce } from "../../runtime/announcements";
import { currentTime } from "../../runtime/clock";
import { asError } from "../../runtime/logging";
import { withNamedLock } from "../../runtime/named-lock";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { readSettings } from "../platform/settings";
import { listInvoices } from "./invoices";
import { ordersNamed } from "../order/orders";

const lastSerial = (kind: InvoiceKind): string =>
  `(select coalesce(max(serial), 0) from invoice where kind = '${kind}' and deleted_at is null) as ${kind}`;

const LAST_SERIALS = `select ${INVOICE_KINDS.map(lastSerial).join(", ")}`;

function toRow({ number, kind, reference, cause, issued_at, ...contents }: Invoice): object {
  const serial = Number(number.split("-")[1]);
  return { id: number, kind, serial, reference, cause, issued_at, cents: contents.cents, contents };
}

/**
 * Issues what these orders are due, and gives how many that was. A number is the last one plus one,
 * taken and written in one transaction under a lock of its own: a crash leaves no gap, as a sequence
 * would, and no order waits to be placed. The orders are read under it too, so none is out of date.
 */
export async function issueInvoices(
  container: MedusaContainer,
  references: string[],
  reissue?: Reissue & { request: SentRequest },
): Promise<number> {
  const made = await withNamedLock(container, "invoice", async (transaction) => {
    if (reissue && (await findRepeat(container, reissue.request))) return [];
    const [orders, issued, shop, { rows }] = await Promise.all([
      ordersNamed(container, references),
      listInvoices(container, references),
      readSettings(container),
      transaction.raw<{ rows: [Record<InvoiceKind, number>] }>(LAST_SERIALS),
    ]);
    const [last] = rows;
    const issuer = {
      shop,
      now: currentTime().toISOString(),
      nextNumber: (kind: InvoiceKind) => invoiceNumber(kind, ++last[kind]),
    };
    const due = orders.flatMap((order) => {
      const own = issued.filter(({ reference }) => reference === order.reference);
      return documentsDue(order, own, issuer, reissue);
    });
    if (due.length > 0) await transaction("invoice").insert(due.map(toRow));
    const fresh = due.find(({ kind }) => kind === "invoice");
    if (reissue && fresh) {
      const summary = `${reissue.number} was made out afresh, as ${fresh.number}.`;
      await recordRequest(transaction, reissue.request, { id: fresh.number, summary });
    }
    return due;
  });
  if (made.length > 0)
    await announce(container, "order", [...new Set(made.map(({ reference }) => reference))]);
  return made.length;
}

/** Issues any that the order is due, and gives all of its invoices and notes. */
export async function issueDueInvoices(
  container: MedusaContainer,
  order: Order,
): Promise<Invoice[]> {
  if (order.receipts.length === 0 && ledgerOf(order).billed === null) return [];
  const issued = await listInvoices(container, [order.reference]);
  const trial = { shop: await readSettings(container), now: order.placed_at, nextNumber: String };
  if (documentsDue(order, issued, trial).length === 0) return issued;
  await issueInvoices(container, [order.reference]);
  return listInvoices(container, [order.reference]);
}

/** After a change that has been saved, and so may not fail. The job makes up for a failure. */
export async function invoiceChangedOrder(container: MedusaContainer, order: Order): Promise<void> {
  await issueDueInvoices(container, order).catch((error: unknown) => {
    logger.error(
      `The invoices of ${order.reference} are behind, and will be retried`,
      asError(error),
    );
  });
}
