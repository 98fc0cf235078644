import { expect, onTestFinished, test } from "vitest";
import {
  aCsvStatement,
  bookRows,
  importStatement,
  invoicesOf,
  previewOf,
  setVatNumber,
  today,
} from "../builders/books.ts";
import { act, connect, medusaOrder, ok, placeOrder, runJob, unique } from "../builders/index.ts";
import {
  anOldId,
  anOldLine,
  anOldOrder,
  anOldProduct,
  daysAgo,
  movedOrder,
  movedProduct,
  moveIn,
} from "../builders/old-site.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);

const UNPAID = { status: "pending", paid: false };
const named = ({ reference_code }: { reference_code: string }) => ({ reference: reference_code });
const read = async (path: string) => ok(api.admin.get(`/admin/shop/${path}`));

/** The lists of work that name it. */
async function listedIn({ reference_code }: { reference_code: string }) {
  const views = ["awaiting_payment", "to_print", "to_pack", "to_send"];
  const paths = [
    ...views.map((view) => `orders?view=${view}&q=${reference_code}`),
    "print-queue",
    "money",
  ];
  const answers = await Promise.all(paths.map((path) => api.admin.get(`/admin/shop/${path}`)));
  return [...views, "queue", "money"].filter((_, at) => answers[at].text.includes(reference_code));
}

test("an order keeps what it had, and leaves messages, invoices, stock and books alone", async () => {
  const hook = { url: `${shop.env.WEBHOOK_PRIVATE_ORIGINS}/${unique()}` };
  const { webhook } = await ok(api.admin.post("/admin/shop/webhooks", hook));
  const product = anOldProduct();
  const bundle = {
    id: anOldId(),
    product_id: product.id,
    title: "Pair",
    main_price: 180,
    unit_count: 2,
  };
  const old = anOldOrder({
    products: [
      anOldLine(product),
      anOldLine(product, {
        type: "variant",
        variantId: bundle.id,
        variantColors: { red: 1, Blue: 1 },
        price: 170,
        quantity: 1,
        colorOption: null,
      }),
      anOldLine({ id: 1, name: "Discontinued Vase" }, { price: 19.99, quantity: 1 }),
    ],
    ...{
      total: 429.99000000000007,
      customer_phone: "082 555 01",
      payment_method: "Card / Instant EFT",
      created_at: daysAgo(0.0001),
    },
  });
  const [books, { today: before }] = [
    await read(`books?from=${today()}&to=${today()}`),
    await read("today"),
  ];

  const run = await moveIn(api, { orders: [old], products: [product], product_variants: [bundle] });
  await runJob(api, "issue-invoices");
  const moved = await movedProduct(api, product);
  const order = await movedOrder(api, old);
  expect(order).toMatchObject({
    ...{
      source: "import",
      placed_at: old.created_at,
      status: "confirmed",
      paid: true,
      total: 429.99,
      shipping_total: 60,
    },
    customer: { first_name: "Naledi", last_name: "van Wyk", email: old.customer_email, phone: "" },
    private_notes: [{ text: 'On the old site, the phone number was "082 555 01".' }],
    delivery: { method: "locker-to-door", city: "Durban", province: "KwaZulu-Natal" },
    items: [
      {
        title: product.name,
        unit_price: 90,
        quantity: 2,
        color: "Red",
        variant_id: moved.variant_id,
      },
      {
        title: `${product.name} (Pair)`,
        unit_price: 170,
        colors: { Red: 1, Blue: 1 },
        variant_id: moved.bundles[0].variant_id,
      },
      { title: "Discontinued Vase", product_id: null },
    ],
  });
  expect(await listedIn(old)).toEqual(["to_print", "queue"]);
  expect([run.live_orders, moved.stock]).toEqual([1, 5]);
  expect(
    await api.sql("select from outbox_message one where cast(to_json(one) as text) like $1", [
      `%${old.reference_code}%`,
    ]),
  ).toEqual([]);
  expect(await invoicesOf(api, order)).toEqual([]);
  expect(await read(`books?from=${today()}&to=${today()}`)).toEqual(books);
  expect((await read("today")).today.sales.total).toBeCloseTo(before.sales.total + 429.99);
  expect(await medusaOrder(api, order)).toMatchObject({
    total: 429.99,
    payment_status: "captured",
    created_at: old.created_at,
  });
  expect((await api.store.get(`/track/${old.reference_code}`)).text).toContain("Discontinued Vase");

  await ok(act(api, order, "status", { status: "cancelled" }));
  expect([(await movedProduct(api, product)).stock, await listedIn(old)]).toEqual([5, ["money"]]);
  await ok(api.admin.delete(`/admin/shop/webhooks/${webhook.id}`));
});

test("finished and old orders come in closed, with their status, and are in no queue or to-do", async () => {
  const created_at = daysAgo(40);
  const steps = [
    { status: "couriered", timestamp: daysAgo(39), waybill_number: "WB1" },
    { status: "couriered", timestamp: daysAgo(38), waybill_number: "WB2" },
  ];
  const closed = [
    [{ created_at }, "confirmed", "paid"],
    [{ created_at, ...UNPAID }, "pending", "nothing_due"],
    [{ created_at, status: "packed" }, "packed", "paid"],
    [{ created_at, status: "finished_printing" }, "finished_printing", "paid"],
    [
      { created_at, status: "shipped", status_history: steps, waybill_number: "WB2" },
      "couriered",
      "paid",
    ],
    [{ status: "completed", paid: false }, "received", "nothing_due"],
    [{ status: "cancelled" }, "cancelled", "paid"],
    [{ status: null, delivered: true }, "pending", "paid"],
  ] as const;
  const orders = closed.map(([fields]) => anOldOrder(fields));
  expect((await moveIn(api, { orders })).live_orders).toBe(0);
  await runJob(api, "tend-orders");

  for (const [at, old] of orders.entries()) {
    const [, status, payment_state] = closed[at];
    const { paid, delivered, waybill_number } = old;
    expect(await movedOrder(api, old)).toMatchObject({
      status,
      payment_state,
      paid,
      delivered,
      waybill_number,
      final: true,
      concerns: [],
    });
    expect(await listedIn(old)).toEqual([]);
  }
  const { tracking: order } = await ok(
    api.store.get(`/store/tracking/${orders[4].reference_code}`),
  );
  expect(order.history).toEqual([{ status: "pending", timestamp: created_at }, ...steps]);

  // Money that comes after all is never left out of sight.
  await importStatement(api, aCsvStatement([[orders[1].reference_code, 240]]));
  expect(await listedIn(orders[1])).toEqual(["to_print", "queue"]);
});

test("a recent unpaid order has its deadlines from the import, and is paid and invoiced here", async () => {
  await ok(setVatNumber(api));
  const [old, left] = [1, 2].map(() =>
    anOldOrder({ ...UNPAID, created_at: daysAgo(25), total: 230 }),
  );
  await moveIn(api, { orders: [old, left] });
  await runJob(api, "tend-orders");
  const order = await movedOrder(api, old);
  expect([order.status, order.concerns, await listedIn(old)]).toEqual([
    "pending",
    [],
    ["awaiting_payment"],
  ]);
  expect(order.pay_by > daysAgo(-6)).toBe(true);

  await importStatement(api, aCsvStatement([[old.reference_code, 230]]));
  expect(await invoicesOf(api, order)).toMatchObject([{ kind: "invoice", total: 230 }]);
  expect(await bookRows(api, order)).toMatchObject([{ Received: "230.00", VAT: "30.00" }]);
  await ok(setVatNumber(api, null));

  await api.sql(
    "update shop_order set contents = jsonb_set(contents, '{moved_in,at}', to_jsonb(cast($2 as text))) where reference = $1",
    [left.reference_code, daysAgo(20)],
  );
  await runJob(api, "tend-orders");
  expect((await movedOrder(api, left)).status).toBe("cancelled");
});

test("a newer export moves on what has not been changed here, and an older one takes nothing back", async () => {
  const product = anOldProduct();
  const orders = [1, 2, 3].map(() => anOldOrder({ ...UNPAID, products: [anOldLine(product)] }));
  const [untouched, packed, paidHere] = orders;
  await moveIn(api, { orders });
  await ok(act(api, named(packed), "status", { status: "packed" }));
  await ok(act(api, named(paidHere), "paid", { paid: true }));
  const queued = () =>
    api.sql("select id from outbox_message where reference = $1", [untouched.reference_code]);

  const status_history = [{ status: "couriered", timestamp: daysAgo(0), waybill_number: "WB7" }];
  const newer = orders.map((old) => ({ ...old, paid: true, status: "shipped", status_history }));
  await moveIn(api, { orders: newer, products: [product] });
  const items = [{ product_id: (await movedProduct(api, product)).id }];
  expect(await movedOrder(api, untouched)).toMatchObject({
    status: "couriered",
    waybill_number: "WB7",
    paid: true,
    items,
  });
  expect(await movedOrder(api, packed)).toMatchObject({ status: "packed", paid: true });
  expect(await movedOrder(api, paidHere)).toMatchObject({
    amount_received: 240,
    receipts: [{ source: "owner" }],
  });
  expect(await queued()).toEqual([]);

  expect((await moveIn(api, { orders })).counts).toEqual({ orders: { unchanged: 3 } });
  await moveIn(api, { orders: [{ ...newer[0], status: "completed", delivered: true }] });
  expect(await movedOrder(api, untouched)).toMatchObject({
    status: "received",
    paid: true,
    final: true,
  });
});

test("a statement from before the move finds the old site's transfers recorded", async () => {
  const old = anOldOrder({ created_at: daysAgo(3) });
  await moveIn(api, { orders: [old] });
  const statement = aCsvStatement([[old.reference_code, 240, daysAgo(2).slice(0, 10)]]);
  expect(await previewOf(api, statement)).toMatchObject([{ outcome: "recorded", warning: null }]);
  const twice = aCsvStatement([[old.reference_code, 240, daysAgo(-2).slice(0, 10)]]);
  expect(await previewOf(api, twice)).toMatchObject([{ outcome: "over" }]);
});

test("a closed order opens when the old site or the owner has it paid, and closes when that is undone", async () => {
  await ok(setVatNumber(api));
  onTestFinished(() => ok(setVatNumber(api, null)));
  const [there, here] = [1, 2].map(() =>
    anOldOrder({ ...UNPAID, created_at: daysAgo(40), total: 230 }),
  );
  const recent = anOldOrder({ status: "completed", delivered: true });
  await moveIn(api, { orders: [there, here, recent] });
  await moveIn(api, {
    orders: [
      { ...there, paid: true, status: "paid" },
      { ...recent, status: "shipped", delivered: false },
    ],
  });
  expect([await listedIn(there), (await movedOrder(api, recent)).status]).toEqual([
    ["to_print", "queue"],
    "received",
  ]);

  await ok(act(api, named(here), "paid", { paid: true }));
  expect(await bookRows(api, named(here))).toMatchObject([{ VAT: "30.00" }]);
  await ok(act(api, named(here), "paid", { paid: false }));
  expect([await listedIn(here), await movedOrder(api, here)]).toMatchObject([
    [],
    { final: true, amount_due: 0 },
  ]);
});

test("a reference that is in use is reported, and of two rows the earlier is the order", async () => {
  const own = await placeOrder(api);
  const first = anOldOrder();
  const second = anOldOrder({
    reference_code: first.reference_code,
    created_at: daysAgo(0.9),
    total: 180,
  });
  const orders = [
    second,
    first,
    first,
    anOldOrder({ reference_code: own.reference }),
    anOldOrder({ products: '[{"id":14,"na...' }),
  ];
  for (const isDry of [true, false]) {
    const { counts, rejected } = await moveIn(api, { orders }, isDry);
    expect(counts).toEqual({ orders: { added: 1, rejected: 3 } });
    expect(rejected.map(({ reason }: any) => reason)).toEqual([
      `This shop has used the reference ${own.reference} already.`,
      expect.stringMatching(/^products .* is damaged or cut short/),
      expect.stringContaining("It is a duplicate"),
    ]);
  }
  expect((await moveIn(api, { orders: [second] })).counts).toEqual({ orders: { rejected: 1 } });
  expect((await movedOrder(api, first)).total).toBe(240);
  expect(await movedOrder(api, { reference_code: own.reference })).toMatchObject({
    source: "site",
    total: own.total,
  });
});

test("an erased customer leaves no trace in the import's records, and is not brought back", async () => {
  const surname = `Zz${unique()}`;
  const old = anOldOrder({
    status: "completed",
    customer_name: `Naledi ${surname}`,
    customer_phone: surname,
  });
  await moveIn(api, { orders: [old] });
  await ok(api.admin.post("/admin/shop/erasures", { email: old.customer_email }));
  await moveIn(api, { orders: [{ ...old, city: "Paarl" }] });

  expect((await movedOrder(api, old)).customer_name).toBe("Erased customer");
  for (const table of ["import_run", "imported_record", "shop_order"])
    expect(
      await api.sql(`select from ${table} one where cast(to_json(one) as text) ~* $1`, [
        `${surname}|${old.customer_email}`,
      ]),
    ).toEqual([]);
});
