import {
  type BookedOrder,
  type BookEntry,
  cashBook,
  FIGURES,
  type Figures,
  totalsOf,
} from "@lbl/domain/books/cash-book";
import { spanOf } from "@lbl/domain/books/period";
import type { Books, BooksQuery } from "@lbl/domain/books/schemas";
import { EVERY_METHOD } from "@lbl/domain/money/payment-method";
import { buyerName, orderSchema } from "@lbl/domain/order/order";
import { toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { listsAsJson } from "../../modules/shop-order/order-store";
import { selectRows } from "../../runtime/database";

const MOVED = "(at >= :start and at < :end) or (voided_at >= :start and voided_at < :end)";

/** Each order whose ledger moved in the period, by either dating. Deleted orders count too. */
const BOOKED_ORDERS = `
  select jsonb_build_object(
    'reference', reference, 'placed_at', placed_at, 'customer', contents->'customer',
    'company', contents->'company', 'totals', contents->'totals', 'vat_cents', contents->'vat_cents',
    'deposit_cents', contents->'deposit_cents',
    ${listsAsJson(["history", "charges", "receipts", "refunds"])}) as account,
    (select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'number', id, 'cause', cause)
       order by issued_at, serial), '[]')
     from invoice where reference = shop_order.reference and deleted_at is null) as issued
  from shop_order where id in (
    select shop_order_id from shop_order_receipt where ${MOVED}
      or (source = 'statement' and split_part(source_id, ':', 2) between :from and :to)
    union select shop_order_id from shop_order_charge where ${MOVED}
    union select shop_order_id from shop_order_refund where state = 'done' and at >= :start and at < :end)`;

const accountSchema = orderSchema.pick({
  reference: true,
  placed_at: true,
  customer: true,
  company: true,
  totals: true,
  vat_cents: true,
  deposit_cents: true,
  history: true,
  charges: true,
  receipts: true,
  refunds: true,
});

export async function readCashBook(
  container: MedusaContainer,
  { from, to, dated_by }: BooksQuery,
): Promise<BookEntry[]> {
  const span = spanOf({ from, to });
  const rows = await selectRows<{ account: unknown; issued: BookedOrder["issued"] }>(
    container,
    BOOKED_ORDERS,
    { ...span, from, to },
  );
  const orders = rows.map(({ account, issued }) => {
    const { customer, company, ...figures } = accountSchema.parse(account);
    return { ...figures, customer_name: buyerName({ customer, company }), issued };
  });
  return cashBook(orders, span, dated_by);
}

function inRand(entries: BookEntry[]): Figures {
  const totals = totalsOf(entries);
  for (const figure of FIGURES) totals[figure] = toRand(totals[figure]);
  return totals;
}

export async function readBooks(container: MedusaContainer, query: BooksQuery): Promise<Books> {
  const entries = await readCashBook(container, query);
  return {
    totals: inRand(entries),
    methods: EVERY_METHOD.map((method) => {
      const { received, refunded, fees, net } = inRand(
        entries.filter(({ paid_by }) => paid_by === method),
      );
      return { method, received, refunded, fees, net };
    }),
  };
}
