import type { OrderInvoices, ReissueRequest } from "@lbl/domain/books/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { announce } from "../../runtime/announcements";
import { findOrder } from "../order/orders";
import { findInvoice, listInvoices, orderInvoicesReply } from "./invoices";
import { issueInvoices } from "./issue-invoices";

/** Withdraws an invoice with a credit note and makes a new one out. Asking again changes nothing. */
export async function reissueInvoice(
  container: MedusaContainer,
  typed: string | undefined,
  { name, address, vat_number, request_id }: ReissueRequest,
): Promise<OrderInvoices> {
  const { kind, number, reference } = await findInvoice(container, typed);
  if (kind !== "invoice")
    throw new ShopError("not_allowed", "A credit or debit note cannot be made out afresh.");
  const buyer = { name, lines: address.split("\n").filter(Boolean), vat_number };
  const request = { scope: `reissue ${number}`, request_id, body: buyer };
  await issueInvoices(container, [reference], { number, buyer, request });
  await announce(container, "order", [reference]);
  return orderInvoicesReply(
    await findOrder(container, reference),
    await listInvoices(container, [reference]),
  );
}
