import { describe, expect, onTestFinished, test } from "vitest";
import {
  aCsvStatement,
  bookRows,
  documentsOf,
  downloadPdf,
  invoicesOf,
  pdfText,
  previewOf,
  setVatNumber,
  today,
} from "../builders/books.ts";
import {
  aCustomer,
  act,
  anOwnersOrder,
  aProduct,
  aSale,
  connect,
  jobsOf,
  medusaOrder,
  ok,
  ownerView,
  packs,
  placeOrder,
  queuedFor,
  singles,
  stockOf,
  THREE_PACK,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { placesHolding } from "../builders/traces.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const send = (fields) => api.admin.post("/admin/shop/orders", { request_id: unique(), ...fields });
const sold = { payment: { method: "cash" }, handed_over: true };
const oneFor = async (price: number) => [singles(await aProduct(api, { price }))];

describe("a sale over the counter", () => {
  test("is paid, received and invoiced at once, takes stock, prints nothing, and counts once", async () => {
    const product = await aProduct(api);
    const request = {
      request_id: unique(),
      items: [singles(product, 2)],
      customer: aCustomer(),
      ...sold,
    };

    const replies = await Promise.all([1, 2, 3].map(() => ok(send(request))));

    const [{ order }] = replies;
    expect(new Set(replies.map((reply) => reply.order.reference)).size).toBe(1);
    expect(order).toMatchObject({
      paid: true,
      status: "received",
      delivered: true,
      payment_method: "cash",
      left_to_buyer: null,
      concerns: [],
      receipts: [{ method: "cash", amount: 200 }],
      items: [{ jobs: [] }],
    });
    expect(await stockOf(api, product)).toBe(8);
    expect(await documentsOf(api, order)).toEqual(["Invoice 200"]);
    expect(await queuedFor(api, order)).toEqual(["payment_received"]);
    expect(await medusaOrder(api, order)).toMatchObject({ payment_status: "captured", total: 200 });
    const { standing_url } = await ok(
      api.admin.get(`/admin/shop/orders/${order.reference}/invoices`),
    );
    expect(await pdfText(await (await fetch(standing_url)).bytes())).toContain(
      "Paid in full in cash",
    );
  });

  test("in cash is rounded down to 10c, on its tax invoice and in the books", async () => {
    await setVatNumber(api);
    onTestFinished(() => setVatNumber(api, null));

    const order = await aSale(api, await oneFor(99.99), {
      payment: { method: "cash", amount: "99,90" },
    });

    expect(order).toMatchObject({ paid: true, total: 99.99, amount_written_off: 0.09 });
    const invoice = await pdfText(await downloadPdf(api, (await invoicesOf(api, order))[0]));
    expect(invoice).toMatch(/Cash rounding 1 -R 0.09 .* VAT R 13.03 Total R 99.90/);
    expect(await bookRows(api, order)).toMatchObject([
      {
        Method: "Cash",
        "Paid by": "Cash",
        Received: "99.90",
        "Sales incl VAT": "99.90",
        VAT: "13.03",
      },
    ]);
    expect((await medusaOrder(api, order)).payment_status).toBe("captured");
  });

  test("of what the count lacks is refused, unless the owner sells anyway", async () => {
    const product = await aProduct(api, { stock: 2, bundles: [THREE_PACK] });
    await placeOrder(api, { items: [singles(product)] });
    const request = { request_id: unique(), items: [singles(product), packs(product)], ...sold };

    const refused = await send(request);
    const anyway = await Promise.all([1, 2].map(() => ok(send({ ...request, sell_anyway: true }))));

    expect([refused.status, refused.body.code]).toEqual([409, "out_of_stock"]);
    expect((await ok(send(request))).order.reference).toBe(anyway[0].order.reference);
    expect(await stockOf(api, product)).toBe(0);
    await ok(act(api, anyway[1].order, "status", { status: "cancelled", goods_returned: true }));
    expect(await stockOf(api, product)).toBe(4);
  });

  test("works while the shop is paused", async () => {
    const items = await oneFor(50);
    await ok(api.admin.post("/admin/shop/settings", { pause_message: "At the market" }));
    onTestFinished(() => ok(api.admin.post("/admin/shop/settings", { pause_message: null })));

    expect((await aSale(api, items)).paid).toBe(true);
  });

  test("that was not handed over after all goes to the print queue", async () => {
    const order = await aSale(api, await oneFor(50));

    await ok(act(api, order, "undo", { entry_id: order.undo_entry_id }));

    expect(await jobsOf(api, order)).toMatchObject([{ units: 1 }]);
  });

  test("cannot also be sent, or be paid through PayFast on the owner's word", async () => {
    const items = await oneFor(50);

    for (const [fields, path] of [
      [{ ...sold, delivery: TO_LOCKER }, "delivery.method"],
      [{ payment: { method: "payfast" } }, "payment.method"],
    ])
      expect((await send({ items, ...fields })).body.issues).toMatchObject([{ path }]);
  });

  test("is not taken for a transfer of the same amount on a statement", async () => {
    const order = await aSale(api, await oneFor(73.1));

    const [credit] = await previewOf(api, aCsvStatement([[order.reference, 73.1]]));

    expect(credit.outcome).toBe("over");
  });
});

test("Books tells the ways of paying apart, and a refund counts where it was paid from", async () => {
  const net = async () => {
    const { methods } = await ok(api.admin.get(`/admin/shop/books?from=${today()}&to=${today()}`));
    return Object.fromEntries(methods.map(({ method, net }) => [method, Math.round(net * 100)]));
  };
  const items = await oneFor(100);
  const before = await net();

  await aSale(api, items);
  const byCard = await aSale(api, items, { payment: { method: "card-machine" } });
  await ok(
    act(api, byCard, "refunds", {
      method: "cash",
      amount: 30,
      reason: "Scratched",
      request_id: unique(),
    }),
  );
  const collected = await placeOrder(api, { items });
  await ok(act(api, collected, "paid", { paid: true, amount: 40 }));
  await ok(act(api, collected, "paid", { paid: true, method: "cash" }));

  const after = await net();
  expect(Object.keys(after).map((method) => [method, after[method] - before[method]])).toEqual([
    ["cash", 13000],
    ["card-machine", 10000],
    ["bank-transfer", 4000],
    ["payfast", 0],
  ]);
  expect(await bookRows(api, collected)).toMatchObject([
    { Method: "Marked by hand", "Paid by": "Bank transfer" },
    { Method: "Cash", "Paid by": "Cash" },
  ]);
});

test("the counter lists packs and drafts too, with what sold most of late first", async () => {
  const title = unique();
  const slow = await aProduct(api, { title: `${title} A`, published: false });
  const quick = await aProduct(api, {
    title: `${title} B`,
    default_color: "Blue",
    bundles: [THREE_PACK],
  });
  await aSale(api, [packs(quick, 2), singles(quick)]);
  await anOwnersOrder(api, [singles(slow, 5)]);

  const { offers } = await ok(api.admin.get("/admin/shop/counter"));

  expect(offers.filter((offer) => offer.title.startsWith(title))).toMatchObject([
    {
      title: `${title} B (3-Pack)`,
      pack_of: 3,
      price: 270,
      stock: 1,
      colors: ["Blue", "Red", "Black"],
    },
    { title: `${title} B`, pack_of: null, stock: 3 },
    { title: `${title} A` },
  ]);
});

test("a customer with no e-mail address is found by name or number, until an order's reference erases them", async () => {
  const customer = { first_name: "Zoë", last_name: `Market${unique()}`, phone: "083 555 0147" };
  const items = await oneFor(50);
  const [first, second, other] = [
    await aSale(api, items, { customer }),
    await aSale(api, items, { customer }),
    await aSale(api, items),
  ];
  await ok(act(api, first, "notes", { text: `${customer.last_name} likes blue` }));
  const find = async (q: string) =>
    (await ok(api.admin.get(`/admin/shop/customers?q=${encodeURIComponent(q)}`))).customers;

  for (const q of [`zoe ${customer.last_name.slice(0, 10)}`, "083 555 014", "+27835550147"])
    expect(await find(q)).toEqual([{ ...customer, phone: "+27835550147", email: "" }]);
  for (const q of ["customer", first.reference, "%"]) expect(await find(q)).toEqual([]);

  const { erased } = await ok(
    api.admin.post("/admin/shop/erasures", { reference: first.reference }),
  );

  expect(erased.orders.map(({ reference }) => reference)).toEqual([
    first.reference,
    second.reference,
  ]);
  expect(await placesHolding(api, [customer.last_name, "835550147"])).toEqual(["invoice.contents"]);
  expect((await ownerView(api, other)).erased_at).toBeNull();
});
