import { expect } from "vitest";
import { hurryMessages } from "../builders/messages.ts";
import { type Api, runJob, stockOf } from "../builders/index.ts";
import { auditOwnerWork } from "./owner-traffic.ts";
import type { Acknowledged } from "./traffic.ts";

const cents = (rand: number) => Math.round(rand * 100);

/** Each order as the shop's tables have it, and as Medusa's do. */
const ORDERS = `
  select reference, total_cents as cents, paid, status = 'cancelled' as cancelled,
    array(select case source when 'payfast' then source_id else source end || ' ' || cents
          from shop_order_receipt where shop_order_id = o.id) as receipts,
    (select count(*)::int from outbox_message where reference = o.reference and audience = 'buyer' and channel = 'email'
       and news->>'kind' = case status when 'received' then 'payment_received' else 'order_placed' end) as confirmations,
    (select round((totals->>'current_order_total')::numeric * 100)::int from order_summary
       where order_id = o.medusa_order_id and deleted_at is null order by version desc limit 1) as medusa_cents,
    array(select status::text from "order" where custom_display_id = o.reference) as medusa_orders,
    (select coalesce(sum(quantity), 0)::int from reservation_item where deleted_at is null and line_item_id in
       (select item_id from order_item where order_id = o.medusa_order_id)) as reserved,
    (select coalesce(sum(capture.amount * 100), 0)::int from capture join payment on payment.id = payment_id
       where payment.payment_collection_id = o.payment_collection_id and capture.deleted_at is null) as captured,
    (select coalesce(sum(amount * 100), 0)::int from order_transaction
       where order_id = o.medusa_order_id and deleted_at is null) as transacted,
    (select round((totals->>'paid_total')::numeric * 100)::int from order_summary
       where order_id = o.medusa_order_id and deleted_at is null order by version desc limit 1) as summed,
    array(select cents::int from invoice where reference = o.reference) as invoices
  from shop_order o where placement = 'placed' and reference = any($1)`;

/** What no finished order owns, gaps in invoice numbers, and wrong sums. Each must find nothing. */
const LEFTOVERS = [
  `shop_order where placement = 'placing' or not mirrored`,
  `"order" where id not in (select medusa_order_id from shop_order where placement = 'placed')`,
  `cart where completed_at is not null and id not in (select cart_id from shop_order where placement = 'placed')`,
  ...["order_cart", "order_payment_collection"].map(
    (link) => `${link} where deleted_at is null and order_id not in (select id from "order")`,
  ),
  `reservation_item where deleted_at is null and line_item_id not in (select item_id from order_item)`,
  `(select id, serial, row_number() over (partition by kind order by serial) from invoice) numbered
     where serial <> row_number`,
  `shop_order where placement = 'placed' and sold_cents <>
     (select coalesce(sum(sales), 0) from report_goods where shop_order_id = shop_order.id)`,
  `inventory_level level where reserved_quantity <> (select coalesce(sum(quantity), 0)
     from reservation_item where inventory_item_id = level.inventory_item_id and deleted_at is null)`,
];

async function settle(api: Api) {
  const waiting = () => api.sql("select id from payfast_notice where state = 'received'");
  await expect.poll(waiting, { timeout: 60_000 }).toEqual([]);
  await runJob(api, "tend-orders");
  await runJob(api, "issue-invoices");
}

/** Everything acknowledged exists exactly once and whole, nothing exists by half, and stock adds up. */
export async function audit(api: Api, { product, stock, visits, owner, surprises }: Acknowledged) {
  expect(surprises).toEqual([]);
  await settle(api);
  const rows = await api.sql(ORDERS, [visits.map(({ reference }) => reference)]);
  const found = new Map(rows.map((row) => [row.reference, row]));
  // An order whose answer was lost may exist, and must then be as whole as any other.
  const orders = visits.filter(({ placed, reference }) => placed || found.has(reference));

  for (const { reference, total, units, payment, cancelled = false, isReplacement } of orders) {
    const received = payment ? cents(total) : 0;
    expect(found.get(reference)).toEqual({
      reference,
      cents: cents(total),
      medusa_cents: cents(total),
      paid: Boolean(payment ?? isReplacement),
      cancelled,
      receipts: payment ? [`${payment.id ?? payment.source} ${received}`] : [],
      confirmations: 1,
      medusa_orders: [cancelled ? "canceled" : "pending"],
      reserved: cancelled ? 0 : units,
      captured: received,
      transacted: received,
      summed: received,
      invoices: payment ? [received] : [],
    });
  }
  const holders = await api.sql(
    `select reference from shop_order where contents->'lines'->0->'goods'->>'product_id' = $1`,
    [product.id],
  );
  expect(holders).toHaveLength(orders.length);
  for (const from of LEFTOVERS) expect(await api.sql(`select id from ${from}`), from).toEqual([]);
  const sold = orders.reduce((sum, { units, cancelled }) => sum + (cancelled ? 0 : units), 0);
  await expect.poll(() => stockOf(api, product)).toBe(stock - sold);
  const payments = orders.filter(({ payment }) => payment).length;
  return { orders: orders.length, payments, ownerRounds: await auditOwnerWork(api, owner) };
}

/** Every buyer was told. Gives how many e-mails came twice, which must be under one Message-ID. */
export async function auditMail(api: Api, { visits, owner }: Acknowledged, mail): Promise<number> {
  const queued = async () => {
    await hurryMessages(api);
    return api.sql("select key from outbox_message where state in ('queued', 'failed')");
  };
  await expect.poll(queued, { timeout: 120_000, interval: 500 }).toEqual([]);
  for (const { email, payment, isReplacement } of visits.filter(({ placed }) => placed)) {
    const subjects = mail.to(email).map(({ subject }) => subject.split(" (")[0]);
    const last = payment ? "Payment received" : "Order cancelled";
    expect(subjects, email).toContain(isReplacement ? "Your replacement" : last);
  }
  const idsOf = (letters) => new Set(letters.map(({ messageId }) => messageId));
  // The owner's rounds rightly give several letters with one subject.
  const ofRounds = [
    owner.material,
    owner.product.title,
    ...owner.jobs.map(({ reference }) => reference),
  ];
  const single = mail.received.filter(
    ({ subject }) => !ofRounds.some((word) => subject.includes(word)),
  );
  const reviews = mail.received.filter(({ subject }) => subject.startsWith("New review"));
  expect(idsOf(reviews).size).toBe(owner.sales.length);
  const different = new Set(single.map(({ envelope, subject }) => `${envelope} ${subject}`));
  expect(idsOf(single).size).toBe(different.size);
  return mail.received.length - idsOf(mail.received).size;
}
