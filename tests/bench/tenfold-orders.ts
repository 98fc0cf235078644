import { LIMITS } from "../../domain/src/values/limits.ts";
import { invoicesOf } from "../builders/books.ts";
import {
  act,
  aPaidOrder,
  type Api,
  aProduct,
  edit,
  ok,
  type Reply,
  runJob,
  singles,
  unique,
} from "../builders/index.ts";
import { accept, quoteFor } from "../builders/quotations.ts";
import { aQuote } from "../builders/quotes.ts";
import { ALL_TIME } from "../builders/reports.ts";
import { reportBeside } from "./beside.ts";
import { copyRows } from "./copy-rows.ts";
import { times } from "./tenfold-catalog.ts";

const [REVIEWED, QUEUED] = [500, 300];
const [EDITS, RECEIPTS, REVISIONS] = [10, 20, 30];
const NEXT_SERIAL = "((select max(serial) from invoice) + n)";

/** Does the work so many times, and reports the last. */
async function reportLast(
  api: Api,
  name: string,
  count: number,
  work: (at: number) => Promise<Reply>,
): Promise<Reply> {
  for (let at = 1; at < count; at++) await ok(work(at));
  return reportBeside(api, name, () => work(count));
}

/** One customer's orders of three lines: some reviewed, and some in the print queue. */
export async function fillOrders(api: Api, customer: object) {
  const product = await aProduct(api, { stock: null, lead_days: 3, weight: "50 g" });
  const items = product.colors.map((color: string) => singles(product, 2, color));
  const order = await aPaidOrder(api, { items, customer });
  for (const copies of [REVIEWED - 1, QUEUED - 2]) {
    await copyRows(api, {
      copies,
      async make() {
        const { reference, key } = await aPaidOrder(api, { items, customer });
        if (copies === REVIEWED - 1) {
          await ok(act(api, { reference }, "status", { status: "received" }));
          const review = { key, product_id: product.id, stars: 5, text: "Good. ".repeat(330) };
          await ok(api.store.post(`/store/tracking/${reference}/reviews`, review));
        }
        await runJob(api, "issue-invoices");
        return [reference];
      },
      changes: {
        outbox_message: "'state', 'kept'",
        invoice: `'serial', ${NEXT_SERIAL}, 'id', 'INV-' || lpad(${NEXT_SERIAL}::text, 5, '0')`,
      },
    });
  }
  return { order, product };
}

export async function tryManyOrders(api: Api, { order, product }: any): Promise<void> {
  const reviews = `/store/catalog/products/${product.id}/reviews?limit=${LIMITS.pageSize}`;
  await reportBeside(api, `100 of ${REVIEWED} reviews`, () => api.store.get(reviews));
  for (const [name, path] of [
    ["  as the owner sees them", `reviews?limit=${LIMITS.pageSize}`],
    [`A customer of ${REVIEWED + QUEUED} orders`, `orders/${order.reference}/customer-history`],
    ["Reports", `reports?${ALL_TIME}`],
    ["  exported", `reports/export?${ALL_TIME}`],
    ["  the books, exported", `books/export?${ALL_TIME}`],
  ])
    await reportBeside(api, name, () => api.admin.get(`/admin/shop/${path}`));
}

export async function tryLongOrder(api: Api): Promise<void> {
  const { admin } = api;
  const questions = [{ label: "Name", kind: "text" }];
  const product = await aProduct(api, { stock: 100_000, questions });
  const lines = (count: number) =>
    times(count, (at) => ({
      ...singles(product, 2, product.colors[at % 3]),
      answers: { [product.questions[0].id]: `${at} ${"long words ".repeat(44)}` },
    }));
  const enter = (count: number) =>
    admin.post("/admin/shop/orders", {
      ...{ request_id: unique(), items: lines(count), deposit: 100 },
      payment: { method: "cash", amount: 100 },
    });
  const { body } = await reportBeside(api, "An order of 50 lines", () => enter(LIMITS.basketLines));
  await reportBeside(api, "  of 51", () => enter(LIMITS.basketLines + 1), 400);
  const { order } = body;
  await reportLast(api, `  edit ${EDITS}, of every line`, EDITS, (at) =>
    edit(api, order, (items) => items.map(({ id }) => ({ id, quantity: at + 2 }))),
  );
  await reportLast(api, `  receipt ${RECEIPTS}`, RECEIPTS, () =>
    act(api, order, "paid", { paid: true, amount: 10, request_id: unique() }),
  );
  const [invoice] = await invoicesOf(api, order);
  await reportBeside(api, "  its invoice", () => admin.get(invoice.url));
  const path = `/admin/shop/orders/${order.reference}`;
  await reportBeside(api, "  its packing slip", () => admin.get(`${path}/packing-slip`));
}

export async function tryQuotation(api: Api): Promise<void> {
  const quote = await aQuote(api);
  const send = (count: number, unit_price = 1) =>
    quoteFor(api, quote, {
      lines: times(count, (at) => ({
        title: `${at} ${"part ".repeat(28)}`,
        quantity: 3,
        unit_price,
      })),
    });
  const { body } = await reportLast(
    api,
    `Quotation, 50 lines, revision ${REVISIONS}`,
    REVISIONS,
    (at) => send(LIMITS.basketLines, at),
  );
  await reportBeside(api, "  of 51", () => send(LIMITS.basketLines + 1), 400);
  const { pathname, search } = new URL(body.quotation.pdf_url);
  await reportBeside(api, "  its PDF", () => api.store.get(pathname + search));
  await reportBeside(api, "  accepted", () => accept(api, body.quotation));
}
