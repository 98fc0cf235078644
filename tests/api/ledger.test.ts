import { describe, expect, onTestFinished, test } from "vitest";
import {
  aCsvStatement,
  anInvoicedOrder,
  bookRows,
  documentsOf,
  downloadPdf,
  importStatement,
  invoicesOf,
  pdfText,
  previewOf,
  refundByHand,
  sendStatement,
  setVatNumber,
} from "../builders/books.ts";
import {
  act,
  aProduct,
  buyerView,
  connect,
  jobsOf,
  medusaOrder,
  ok,
  ownerView,
  placeOrder,
  queuedFor,
  singles,
  TO_DOOR,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const items = [singles(await aProduct(api, { price: 99.5, stock: 100 }))];
const anOrder = (fields = {}) => placeOrder(api, { items, ...fields });
const change = async (order, action, body?) => (await ok(act(api, order, action, body))).order;
const pay = (order, amount?) => change(order, "paid", { paid: true, amount, request_id: unique() });
const invoiceText = async (order) =>
  pdfText(await downloadPdf(api, (await invoicesOf(api, order))[0]));
const received = async (...orders) =>
  Promise.all(orders.map(async (order) => (await ownerView(api, order)).amount_received));

describe("a credit that went to the wrong order", () => {
  async function aMistake() {
    const [wrong, right] = [await anOrder(), await anOrder()];
    const file = aCsvStatement([[`ACB CREDIT ${unique()}`, 99.5]]);
    const giveTo = ({ reference }) =>
      ok(sendStatement(api, "confirm", file, [{ index: 0, reference }]));
    await giveTo(wrong);
    return { wrong, right, file, giveTo, receipt: (await ownerView(api, wrong)).receipts[0].id };
  }

  test("moves when it is given to the right one, and counts once", async () => {
    const { wrong, right, file, giveTo } = await aMistake();

    await Promise.all([giveTo(right), giveTo(right)]);

    expect(await received(wrong, right)).toEqual([0, 99.5]);
    expect(await documentsOf(api, wrong)).toEqual(["Invoice 99.5", "Credit note 99.5"]);
    expect((await medusaOrder(api, wrong)).summary.paid_total).toBe(0);
    expect(await bookRows(api, wrong)).toEqual([]);
    expect(await previewOf(api, file)).toMatchObject([
      { outcome: "recorded", order: { reference: right.reference } },
    ]);
  });

  test("can be moved from its order's page, once, and moved back", async () => {
    const { wrong, right, receipt } = await aMistake();
    const move = (from, id, { reference }) => act(api, from, `receipts/${id}/move`, { reference });

    expect((await move(wrong, receipt, { reference: "LBL-22222" })).body.message).toContain(
      "no order",
    );
    await Promise.all([1, 2].map(() => ok(move(wrong, receipt, right))));
    expect(await received(wrong, right)).toEqual([0, 99.5]);

    await ok(move(right, (await ownerView(api, right)).receipts[0].id, wrong));
    expect(await received(wrong, right)).toEqual([99.5, 0]);
  });

  test("leaves the owner's own mark standing when it is moved off it", async () => {
    const [marked, right] = [await anOrder(), await anOrder()];
    await pay(marked);
    const file = aCsvStatement([[`ACB CREDIT ${unique()}`, 99.5]]);

    for (const { reference } of [marked, right, right])
      await ok(sendStatement(api, "confirm", file, [{ index: 0, reference }]));

    expect(await received(marked, right)).toEqual([99.5, 99.5]);
    expect(await documentsOf(api, marked)).toEqual(["Invoice 99.5"]);
  });

  test("can be voided, and is then offered again with a warning", async () => {
    const order = await anOrder();
    const file = aCsvStatement([[order.reference, 99.5]]);
    await importStatement(api, file);

    const [{ id }] = (await ownerView(api, order)).receipts;
    await Promise.all([1, 2].map(() => change(order, `receipts/${id}/void`)));

    expect(await previewOf(api, file)).toMatchObject([
      { outcome: "exact", warning: expect.stringContaining("undid that") },
    ]);
    await importStatement(api, file);
    expect(await received(order)).toEqual([99.5]);
  });
});

test("of two lines that are alike, each stays with its order when it is confirmed again", async () => {
  const orders = [await anOrder(), await anOrder()];
  const text = `CASH DEPOSIT ${unique()}`;
  const file = aCsvStatement([
    [text, 99.5],
    [text, 99.5],
  ]);
  const [second, first] = orders.map(({ reference }, at) => ({ index: 1 - at, reference }));

  for (const matches of [[second], [second], [first, second], [first, second]])
    await ok(sendStatement(api, "confirm", file, matches));

  for (const order of orders)
    expect((await ownerView(api, order)).receipts).toMatchObject([
      { amount: 99.5, voided_at: null },
    ]);
});

test("one of two equal payments can be voided, and the invoice stands", async () => {
  const order = await anInvoicedOrder(api, { items });
  const { receipts } = await pay(order, 99.5);

  const after = await change(order, `receipts/${receipts[1].id}/void`);

  expect(after).toMatchObject({ paid: true, amount_received: 99.5, concerns: [] });
  expect(await documentsOf(api, order)).toEqual(["Invoice 99.5"]);
  expect((await act(api, order, "receipts/none/void")).status).toBe(404);
});

test("R99.00 on R99.50 is accepted by a write-off, which can be undone", async () => {
  const order = await anOrder();
  await pay(order, 99);

  const [settled] = await Promise.all([1, 2].map(() => change(order, "write-off")));

  expect(settled).toMatchObject({ paid: true, total: 99.5, amount_written_off: 0.5, concerns: [] });
  expect(await jobsOf(api, order)).toHaveLength(1);
  expect(await invoiceText(order)).toMatch(/Written off 1 -R 0.50.*Total R 99.00/);
  expect((await medusaOrder(api, order)).payment_status).toBe("captured");
  expect(await queuedFor(api, order)).toContain("rest_written_off");

  const undone = await change(order, `charges/${settled.charges[0].id}/void`);
  expect(undone).toMatchObject({ paid: false, concerns: [{ kind: "short" }] });
  expect(await queuedFor(api, order)).not.toContain("rest_written_off");
  expect((await medusaOrder(api, order)).payment_status).toBe("partially_captured");
});

test("after R21 extra is kept, a R50 refund gets a credit note for R50, which its line names", async () => {
  const order = await anOrder();
  await pay(order, 120.5);
  await change(order, "keep-excess");

  await refundByHand(api, order, 50);

  const [, note] = await invoicesOf(api, order);
  expect(note.total).toBe(50);
  expect((await bookRows(api, order))[1]).toMatchObject({
    Type: "Refund",
    "Sales incl VAT": "-50.00",
    "Credit or debit note": note.number,
  });
});

test("an order that is refunded in full waits for the owner's word", async () => {
  const order = await anInvoicedOrder(api, { items });
  const state = async () => [
    (await jobsOf(api, order)).length,
    (await ok(api.admin.get(`/admin/shop/orders?view=to_print&q=${order.reference}`))).count,
    (await buyerView(api, order)).expected_dispatch,
    (await ok(api.admin.get("/admin/shop/money"))).concerns
      .filter(({ reference }) => reference === order.reference)
      .map(({ kind }) => kind),
  ];

  await refundByHand(api, order, 99.5);
  expect(await state()).toEqual([0, 0, null, ["refunded_in_full"]]);

  await change(order, "goes-out");
  expect(await state()).toEqual([1, 1, expect.any(String), []]);
});

test("a transfer has the bank's day on its invoice, and in Books when that is asked for", async () => {
  const order = await anOrder();
  await importStatement(api, aCsvStatement([[order.reference, 99.5, "2019-11-30"]]));
  const november = "from=2019-11-01&to=2019-11-30";

  expect(await invoiceText(order)).toContain("Paid in full on 2019-11-30");
  expect(await bookRows(api, order, november)).toEqual([]);
  expect(await bookRows(api, order, `${november}&dated_by=bank`)).toMatchObject([
    { Date: "2019-11-30", "Sales incl VAT": "99.50" },
  ]);
  expect(await bookRows(api, order, "from=2019-12-01&to=2999-01-01&dated_by=bank")).toEqual([]);
  expect(
    (await ok(api.admin.get(`/admin/shop/books?${november}&dated_by=bank`))).totals.sales,
  ).toBe(99.5);
});

test("the VAT number at the first payment decides, for the invoice, the export and Medusa alike", async () => {
  await setVatNumber(api);
  onTestFinished(() => setVatNumber(api, null));
  const [unpaid, partPaid] = [await anOrder(), await anOrder()];
  await pay(partPaid, 50);

  await setVatNumber(api, null);

  for (const [order, title, vat] of [
    [unpaid, "Invoice", 0],
    [partPaid, "Tax invoice", 12.98],
  ]) {
    await pay(order);
    const exported = (await bookRows(api, order)).reduce((sum, row) => sum + Number(row.VAT), 0);
    const { total, tax_total, payment_status } = await medusaOrder(api, order);
    expect(await documentsOf(api, order)).toEqual([`${title} 99.5`]);
    expect([total, payment_status]).toEqual([99.5, "captured"]);
    for (const figure of [exported, tax_total]) expect(figure).toBeCloseTo(vat, 2);
  }
});

test("a payment that was undone does not decide the VAT", async () => {
  await setVatNumber(api);
  onTestFinished(() => setVatNumber(api, null));
  const order = await anOrder();
  await pay(order);
  await change(order, "paid", { paid: false });
  await setVatNumber(api, null);

  await pay(order);

  expect((await documentsOf(api, order)).at(-1)).toBe("Invoice 99.5");
});

test("a billing address goes on the invoice of an order that is collected", async () => {
  const { method: _method, ...billing_address } = TO_DOOR;

  const order = await anInvoicedOrder(api, { items, billing_address });

  expect(await invoiceText(order)).toContain("12 Sample Street Hatfield Pretoria 0083");
});
