import {
  type CustomerHistory,
  HISTORY_QUOTES,
  type HistoryQuery,
  type PastOrder,
  type PastQuote,
} from "@lbl/domain/customer/schemas";
import { ledgerOf } from "@lbl/domain/money/ledger";
import { fullName, type Order } from "@lbl/domain/order/order";
import type { OwnerQuote } from "@lbl/domain/quote/owner-schemas";
import { toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ordersNamed } from "../order/orders";
import { quotesNamed } from "../quote/quotes";
import { customerOf, type OrderOfCustomer, quotesOf } from "./same-customer";

const SUMMARY_LINES = 3;
const SUMMARY_LENGTH = 120;

/** What a cancelled order still holds is theirs, and is going back. */
const spentOn = (status: Order["status"], sold: number): number =>
  status === "cancelled" ? 0 : sold;

function toPastOrder(order: Order): PastOrder {
  const { reference, placed_at, status, lines } = order;
  const { sold, due } = ledgerOf(order);
  const named = lines
    .slice(0, SUMMARY_LINES)
    .map(({ quantity, title }) => `${quantity} × ${title}`);
  const more = lines.length - named.length;
  return {
    ...{ reference, placed_at, status },
    customer_name: fullName(order.customer),
    summary: named.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    delivery_method: order.delivery.method,
    total: order.totals.total,
    spent: toRand(spentOn(status, sold)),
    amount_due: toRand(due),
  };
}

function toPastQuote(quote: OwnerQuote): PastQuote {
  const { id, created_at, status, quotation, custom_print, gallery_model, files, message } = quote;
  const subject = gallery_model?.title ?? files[0]?.name ?? message ?? "";
  return {
    ...{ id, created_at, status },
    summary: [...subject].slice(0, SUMMARY_LENGTH).join(""),
    total: custom_print?.price ?? quotation?.total ?? null,
  };
}

/** The sums are of all their orders' rows. Only the page that is shown is read whole. */
export async function readHistory(
  container: MedusaContainer,
  order: Order,
  { limit, offset }: HistoryQuery,
): Promise<CustomerHistory> {
  const is_known = Boolean(order.customer.email || order.customer.phone);
  const customer = is_known ? await customerOf(container, order) : { email: null, orders: [] };
  const sum = (cents: (row: OrderOfCustomer) => number): number =>
    toRand(customer.orders.reduce((total, row) => total + cents(row), 0));
  const listed = customer.orders.filter((row) => row.listed);
  const others = listed.flatMap(({ reference }) =>
    reference === order.reference ? [] : reference,
  );
  const quoteIds = await quotesOf(container, customer);
  const [orders, quotes] = await Promise.all([
    ordersNamed(container, others.slice(offset, offset + limit)),
    quotesNamed(container, quoteIds.slice(0, HISTORY_QUOTES)),
  ]);
  return {
    ...{ is_known, limit, offset },
    spent: sum((row) => spentOn(row.status, row.sold_cents)),
    amount_due: sum((row) => (row.listed ? row.due_cents : 0)),
    owed_back: sum((row) => row.owed_back_cents),
    first_ordered_at: listed.at(-1)?.placed_at?.toISOString() ?? null,
    orders: orders.map(toPastOrder),
    count: others.length,
    quotes: quotes.map(toPastQuote),
    quote_count: quoteIds.length,
  };
}
