import { describe, expect, test } from "vitest";
import { bookRows, documentsOf, downloadPdf, invoicesOf, pdfText } from "../builders/books.ts";
import {
  aCustomer,
  act,
  ageOrder,
  aProduct,
  aSale,
  buyerView,
  changeProduct,
  connect,
  edit,
  jobsOf,
  linkOf,
  medusaOrder,
  ok,
  ownerView,
  packs,
  placeOrder,
  queuedFor,
  replace,
  runJob,
  singles,
  stockOf,
  THREE_PACK,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

describe("a replacement", () => {
  test("is a linked order of R0, with its own jobs and tracking and no invoice", async () => {
    const product = await aProduct(api);
    const placed = await placeOrder(api, {
      items: [singles(product, 3, "Blue")],
      delivery: TO_LOCKER,
    });
    await ok(act(api, placed, "paid", { paid: true }));
    const { order } = await ok(act(api, placed, "status", { status: "received" }));
    const sales = async () => (await ok(api.admin.get("/admin/shop/today"))).today.sales;
    const before = await sales();

    const request = { request_id: unique() };
    const [{ order: again }] = await Promise.all(
      [1, 2].map(() => ok(replace(api, order, request))),
    );
    await runJob(api, "issue-invoices");

    expect(again).toMatchObject({
      source: "replacement",
      replaces: order.reference,
      total: 0,
      paid: true,
      customer: order.customer,
      delivery: order.delivery,
      private_notes: [{ text: "Sent again: Snapped" }],
    });
    expect((await ownerView(api, order)).replacements).toEqual([again.reference]);
    expect(await jobsOf(api, again)).toMatchObject([{ units: 1, color: "Blue" }]);
    expect(await stockOf(api, product)).toBe(6);
    expect([await documentsOf(api, again), await bookRows(api, again), await sales()]).toEqual([
      [],
      [],
      before,
    ]);
    expect(await queuedFor(api, again)).toEqual(["order_placed"]);
    expect((await medusaOrder(api, again)).total).toBe(0);
    const tracking = await buyerView(api, linkOf(again));
    expect(tracking).toMatchObject({ replacement: true, status: "pending" });
    expect(JSON.stringify(tracking)).not.toContain("Snapped");
  });

  test("is refused with its cause", async () => {
    const product = await aProduct(api, { stock: 2 });
    const [order, cancelled] = [
      await aSale(api, [singles(product)]),
      await aSale(api, [singles(product)]),
    ];
    await ok(act(api, cancelled, "status", { status: "cancelled", goods_returned: false }));
    const line = { id: order.items[0].id, quantity: 1 };

    for (const [of, fields, status, cause] of [
      [order, { items: [{ ...line, quantity: 2 }] }, 400, "had only 1"],
      [order, { items: [line, line] }, 400, "twice"],
      [order, { items: [{ id: "other", quantity: 1 }] }, 400, "no such line"],
      [order, { reason: " " }, 400, "reason"],
      [order, {}, 409, "out of stock"],
      [cancelled, {}, 409, "cancelled"],
    ]) {
      const reply = await replace(api, of, fields);
      expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)]);
    }
    expect((await ok(replace(api, order, { sell_anyway: true }))).order.total).toBe(0);
  });

  test("is invoiced for what is added to it", async () => {
    const { order } = await ok(replace(api, await aSale(api, [singles(await aProduct(api))])));

    await ok(
      edit(api, order, (lines) => [...lines, { title: "Spare", unit_price: 20, quantity: 1 }]),
    );

    expect(await documentsOf(api, order)).toEqual(["Invoice 20"]);
  });
});

describe("a refund that names what came back", () => {
  const takeBack = (order, returned, request_id = unique()) =>
    act(api, order, "refunds", {
      method: "cash",
      amount: 50,
      reason: "Wrong size",
      request_id,
      returned,
    });

  test.each([
    ["is left open", 4 + 3, () => null],
    ["closes", 4 + 3, (order) => ageOrder(api, order, "15 days")],
    [
      "is cancelled and the rest comes back",
      10,
      (order) => ok(act(api, order, "status", { status: "cancelled", goods_returned: true })),
    ],
    [
      "is cancelled and the rest is gone",
      4 + 3,
      (order) => ok(act(api, order, "status", { status: "cancelled", goods_returned: false })),
    ],
  ])(
    "puts it back in stock once, and the count holds when the order %s",
    async (_name, stock, then) => {
      const product = await aProduct(api, { bundles: [THREE_PACK] });
      const order = await aSale(api, [packs(product, 2)]);
      const returned = [{ id: order.items[0].id, quantity: 1, restock: true }];

      await Promise.all([1, 2].map(() => ok(takeBack(order, returned, order.reference))));
      await then(order);
      await runJob(api, "tend-orders");

      expect(await stockOf(api, product)).toBe(stock);
    },
  );

  test("names it on the credit note, may leave it out of stock, and takes no more than was bought", async () => {
    const product = await aProduct(api);
    const order = await aSale(api, [singles(product, 2, "Red")]);
    const [{ id }] = order.items;

    await ok(takeBack(order, [{ id, quantity: 1 }]));
    const tooMany = await takeBack(order, [{ id, quantity: 2 }]);

    expect(await stockOf(api, product)).toBe(8);
    expect(await pdfText(await downloadPdf(api, (await invoicesOf(api, order))[1]))).toContain(
      `Returned: 1 × ${product.title}, Red`,
    );
    expect(tooMany.body.message).toContain("The buyer has 1 of");
  });

  test("keeps a broken one out of stock when the order is cancelled later", async () => {
    const product = await aProduct(api);
    const order = await aSale(api, [singles(product, 2)]);

    await ok(takeBack(order, [{ id: order.items[0].id, quantity: 1 }]));
    await ok(act(api, order, "status", { status: "cancelled", goods_returned: true }));

    expect(await stockOf(api, product)).toBe(9);
  });

  test("is refused while money is due, as the buyer would then owe for it again", async () => {
    const payment = { method: "cash", amount: 150 };
    const order = await aSale(api, [singles(await aProduct(api), 2)], { payment });

    const reply = await takeBack(order, [{ id: order.items[0].id, quantity: 1 }]);

    expect([reply.status, reply.body.message]).toEqual([
      400,
      expect.stringContaining("R 50.00 is still due"),
    ]);
  });

  test("is refused for goods that never left", async () => {
    const order = await aSale(api, [singles(await aProduct(api))], { handed_over: false });

    const reply = await takeBack(order, [{ id: order.items[0].id, quantity: 1, restock: true }]);

    expect([reply.status, reply.body.message]).toEqual([
      400,
      expect.stringContaining("edit the items"),
    ]);
  });
});

test("a private note is added once, is never shown to the buyer, and can be deleted", async () => {
  const order = await placeOrder(api, { customer: aCustomer() });
  const note = { text: "<b>Hard</b> to please", request_id: unique() };

  await Promise.all([1, 2].map(() => ok(act(api, order, "notes", note))));

  const { private_notes } = await ownerView(api, order);
  expect(private_notes).toMatchObject([{ text: note.text }]);
  const slip = await api.admin.get(`/admin/shop/orders/${order.reference}/packing-slip`);
  expect(
    slip.text + JSON.stringify([await buyerView(api, order), await medusaOrder(api, order)]),
  ).not.toContain("to please");
  const deleted = await ok(
    api.admin.delete(`/admin/shop/orders/${order.reference}/notes/${private_notes[0].id}`),
  );
  expect(deleted.order.private_notes).toEqual([]);
});

test("a replacement of a counter sale stays free when it is sent to a locker, and changes its original", async () => {
  const sale = await aSale(api, [singles(await aProduct(api))]);
  const { order } = await ok(replace(api, sale));

  const sent = await ok(edit(api, order, (lines) => lines, { delivery: TO_LOCKER }));

  expect([sent.order.total, await documentsOf(api, order)]).toEqual([0, []]);
  expect((await ownerView(api, sale)).changed_at).toBe(order.placed_at);
});

test("a product that has become made to order is not held to its old count", async () => {
  const product = await aProduct(api, { stock: 2 });
  const [sale, open] = [
    await aSale(api, [singles(product)]),
    await placeOrder(api, { items: [singles(product)] }),
  ];
  await changeProduct(api, product, { stock: null });

  expect((await replace(api, sale)).status).toBe(200);
  expect((await edit(api, open, ([line]) => [{ ...line, quantity: 3 }])).status).toBe(200);
  expect(
    await api.sql("select from reservation_item where line_item_id = $1 and deleted_at is null", [
      (await ownerView(api, open)).items[0].id,
    ]),
  ).toEqual([]);
});

test("erasing by a counter sale's reference finds the same person's address, but not a relative's", async () => {
  const customer = aCustomer({ phone: "082 000 0731" });
  const items = [singles(await aProduct(api))];
  const own = await aSale(api, items, { customer });
  await aSale(api, items, { customer: aCustomer({ first_name: "Sipho", phone: customer.phone }) });
  const sale = await aSale(api, items, {
    customer: { first_name: "thandi", phone: customer.phone },
  });

  await ok(api.admin.post("/admin/shop/erasures", { reference: sale.reference }));

  expect((await ownerView(api, own)).erased_at).not.toBeNull();
  expect((await ok(api.admin.get("/admin/shop/customers?q=0820000731"))).customers).toMatchObject([
    { first_name: "Sipho" },
  ]);
});
