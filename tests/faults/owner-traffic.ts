import { expect } from "vitest";
import { documentsOf } from "../builders/books.ts";
import {
  aCustomer,
  act,
  type Api,
  aShelfProduct,
  linkOf,
  mark,
  medusaOrder,
  ok,
  ownerView,
  type Reply,
  shelfOf,
  singles,
  unique,
} from "../builders/index.ts";
import { accept, COMPANY, quoteFor } from "../builders/quotations.ts";

/** Gives the body of the first success, or null after a refusal. */
type Ask = (what: string, send: (api: Api) => Promise<Reply>) => Promise<any>;

export interface OwnerWork {
  product: any;
  material: string;
  sales: { reference: string }[];
  jobs: { reference: string }[];
}

/** The owner's work beside the shoppers' orders. Each of its writes is repeated until it is answered. */
export async function ownerTraffic(first: Api, ask: Ask) {
  const material = unique();
  const product = await aShelfProduct(first, { shelf: { Red: 0 }, materials: material });
  const done: OwnerWork = { product, material, sales: [], jobs: [] };

  function post(path: string, fields: object) {
    const body = { request_id: unique(), ...fields };
    const as = path.startsWith("/admin") ? "admin" : "store";
    return ask(path, (api) => api[as].post(path, body));
  }

  /** A spool of 1 000 g, three units of 40 g for the shelf, two of them sold, and one brought back. */
  async function printAndSell() {
    await post("/admin/shop/filament/spools", { material, color: "Red" });
    const three = { variant_id: product.variant_id, color: "Red", units: 3 };
    const { job } = await post("/admin/shop/stock-jobs", three);
    await ask("print", (api) => mark(api, { id: job.id, revision: 0 }, "printed", 3));
    const { order } = await post("/admin/shop/orders", {
      items: [singles(product, 2, "Red")],
      payment: { method: "cash" },
      handed_over: true,
    });
    await post(`/admin/shop/orders/${order.reference}/refunds`, {
      ...{ method: "cash", amount: 100, reason: "One too many" },
      returned: [{ id: order.items[0].id, quantity: 1, restock: true }],
    });
    const review = { key: linkOf(order).key, product_id: product.id, stars: 4 };
    await ask("review", (api) =>
      api.store.post(`/store/tracking/${order.reference}/reviews`, review),
    );
    done.sales.push(order);
  }

  /** R6 000: its deposit, a payment entered by mistake, the rest less R10, and that written off. */
  async function doCompanyJob() {
    const customer = aCustomer();
    const { quote } = await post("/store/quotes", {
      name: material,
      email: customer.email,
      message: "Knobs",
    });
    const terms = { request_id: unique(), deposit_percent: 50 };
    const { quotation } = await ask("quote", (api) => quoteFor(api, quote, terms));
    const { order } = await ask("accept", (api) =>
      accept(api, quotation, { customer, company: COMPANY }),
    );
    const path = `/admin/shop/orders/${order.reference}`;
    await post(`${path}/paid`, { paid: true, amount: 3000 });
    const mistake = await post(`${path}/paid`, { paid: true, amount: 100 });
    const { id } = mistake.order.receipts.find(({ amount }) => amount === 100);
    await ask("void", (api) => act(api, order, `receipts/${id}/void`));
    await post(`${path}/paid`, { paid: true, amount: 2990 });
    await ask("write off", (api) => act(api, order, "write-off"));
    await post(`${path}/notes`, { text: "Paid R10 short" });
    done.jobs.push(order);
  }

  return { done, round: () => printAndSell().then(doCompanyJob) };
}

/** Each of those writes counted once, in the shop's records and in Medusa's. */
export async function auditOwnerWork(api: Api, { product, material, sales, jobs }: OwnerWork) {
  const rounds = jobs.length;
  expect(rounds).toBeGreaterThan(0);
  await expect.poll(() => shelfOf(api, product)).toMatchObject({ Red: 2 * rounds });
  const { filament } = await ok(api.admin.get("/admin/shop/filament"));
  expect(
    filament.filter((spool) => spool.material.toLowerCase() === material.toLowerCase()),
  ).toMatchObject([{ grams: 880 * rounds, queued_grams: 0 }]);
  expect(await api.sql("select from quote where name = $1", [material])).toHaveLength(rounds);
  expect(await api.sql("select from review where product_id = $1", [product.id])).toHaveLength(
    rounds,
  );

  for (const order of sales) {
    expect(await documentsOf(api, order)).toEqual(["Invoice 200", "Credit note 100"]);
    expect((await medusaOrder(api, order)).summary).toMatchObject({
      paid_total: 200,
      refunded_total: 100,
    });
  }
  for (const order of jobs) {
    expect(await ownerView(api, order)).toMatchObject({
      ...{ paid: true, amount_received: 5990, amount_written_off: 10 },
      quotation: { revision: 1 },
      private_notes: [{ text: "Paid R10 short" }],
    });
    expect(await documentsOf(api, order)).toEqual(["Invoice 6000", "Credit note 10"]);
    expect(await medusaOrder(api, order)).toMatchObject({
      payment_status: "captured",
      summary: { paid_total: 5990 },
    });
  }
  return rounds;
}
