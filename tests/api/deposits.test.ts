import { expect, onTestFinished, test } from "vitest";
import {
  aCsvStatement,
  bookRows,
  documentsOf,
  downloadPdf,
  importStatement,
  invoicesOf,
  pdfText,
  previewOf,
  refundByHand,
  setVatNumber,
} from "../builders/books.ts";
import {
  act,
  aCustomer,
  ageOrder,
  aPaidOrder,
  buyerView,
  connect,
  edit,
  jobsOf,
  mark,
  medusaOrder,
  ok,
  ownerView,
  review,
  runJob,
  aProduct,
  singles,
  unique,
} from "../builders/index.ts";
import { allSent, messagesOf } from "../builders/messages.ts";
import { accept, aQuotation, COMPANY, KNOBS, replyTo } from "../builders/quotations.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";
import { placesHolding } from "../builders/traces.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const invoiceText = async (order) =>
  pdfText(await downloadPdf(api, (await invoicesOf(api, order)).at(-1)));
const anAcceptance = async (fields = {}) =>
  ok(accept(api, await aQuotation(api, { deposit_percent: 50 }), fields));

async function lastEmail(order) {
  await allSent(api);
  const latest = (await messagesOf(api, order)).find(({ audience }) => audience === "buyer");
  return (await ok(api.admin.get(`/admin/shop/messages/${latest.id}`))).message.text;
}

async function onToday({ reference }) {
  const { today } = await ok(api.admin.get("/admin/shop/today"));
  const { orders } = await ok(
    api.admin.get(`/admin/shop/orders?view=awaiting_payment&q=${reference}`),
  );
  const lists = { balances: today.balances, concerns: today.concerns, awaiting: orders };
  return Object.keys(lists).filter((name) =>
    lists[name].some((one) => one.reference === reference),
  );
}

test("a deposit is asked for first, matches as exact, starts the work, and the balance is asked for once it is printed", async () => {
  await setVatNumber(api);
  onTestFinished(() => setVatNumber(api, null));
  const { order, payment } = await anAcceptance({ company: COMPANY });
  const statement = aCsvStatement([[order.reference, 3000]]);
  expect(payment.amount).toBe(3000);
  expect(await lastEmail(order)).toMatch(/once the deposit is in[^]*Amount: R 3 000.00/);
  expect([await jobsOf(api, order), await onToday(order)]).toEqual([[], ["awaiting"]]);

  expect(await previewOf(api, statement)).toMatchObject([{ outcome: "exact" }]);
  await importStatement(api, statement);
  await ageOrder(api, order, "30 days");
  await runJob(api, "tend-orders");

  expect(await ownerView(api, order)).toMatchObject({
    status: "pending",
    paid: false,
    on_deposit: true,
    pay_by: null,
    concerns: [],
  });
  expect(await onToday(order)).toEqual(["balances"]);
  expect(await lastEmail(order)).toContain(
    "The balance of R 3 000.00 is due when the printing is done.",
  );
  const invoice = await invoiceText(order);
  for (const words of [
    "Tax invoice",
    COMPANY.name,
    "4 Sample Road",
    "VAT number 4987654321",
    "Your order number PO-7731",
    "Quotation Q-",
    "Total R 6 000.00",
    "Paid so far: R 3 000.00. The balance of R 3 000.00",
  ])
    expect(invoice).toContain(words);

  await ok(mark(api, (await jobsOf(api, order))[0], "printed", 80));

  expect(await lastEmail(order)).toMatch(
    /finished printing[^]*balance of R 3 000.00 is due now[^]*Amount: R 3 000.00/,
  );
  expect(await buyerView(api, order)).toMatchObject({
    balance_asked: true,
    bank_transfer: { amount: 3000 },
  });
  expect(await onToday(order)).toEqual(["balances"]);

  await ok(act(api, order, "paid", { paid: true }));

  expect([await onToday(order), await documentsOf(api, order)]).toEqual([[], ["Tax invoice 6000"]]);
  expect((await bookRows(api, order)).map((row) => [row.Customer, row.Received])).toEqual([
    [COMPANY.name, "3000.00"],
    [COMPANY.name, "3000.00"],
  ]);
  expect(await medusaOrder(api, order)).toMatchObject({ total: 6000, payment_status: "captured" });
});

test("less than the deposit is a short payment, and a deposit that is undone takes the work out of the queue", async () => {
  const { order, payment } = await anAcceptance({ payment_method: "payfast" });
  expect(new URLSearchParams(payment.fields).get("amount")).toBe("3000.00");

  await ok(act(api, order, "paid", { paid: true, amount: 1000 }));
  expect((await ownerView(api, order)).concerns).toMatchObject([{ kind: "short", amount: 2000 }]);
  await ok(act(api, order, "paid", { paid: true, amount: 2000 }));
  expect(await jobsOf(api, order)).toHaveLength(1);
  await ok(act(api, order, "paid", { paid: false }));

  expect([await jobsOf(api, order), await onToday(order)]).toEqual([[], ["awaiting"]]);
});

test("ordinary checkout takes a company as people type it, for its first invoice and its slip", async () => {
  const company = { ...COMPANY, vat_number: "498 765 4321", order_number: " PO <1> " };
  const items = [singles(await aProduct(api))];
  const order = await aPaidOrder(api, { items, company });

  expect(await invoiceText(order)).toMatch(
    /Your order number PO <1> .*Example Engineering .*attention of Thandi.* VAT number 4987654321/,
  );
  expect(
    (await api.admin.get(`/admin/shop/orders/${order.reference}/packing-slip`)).text,
  ).toContain("Your order number PO &lt;1&gt;");
  expect(
    (await review(api, items, { company: { ...company, vat_number: "123" } })).body.issues[0].path,
  ).toBe("company.vat_number");
  expect((await ok(act(api, order, "details", { company: null }))).order.company).toBeNull();
});

test("erasing the buyer takes the request, its story, its files and the company, and leaves the invoice", async () => {
  const word = `erasable${unique()}`;
  const [first, second] = [
    await anUpload(api, `${word}.stl`),
    await anUpload(api, `${word}-2.stl`),
  ];
  const quote = await aQuote(api, { name: word, uploads: [{ id: first.id }] });
  await ok(
    replyTo(api, await aQuotation(api, { note: word }, quote), "change", {
      message: word,
      uploads: [{ id: second.id }],
    }),
  );
  const lines = [
    { title: word, quantity: 1, unit_price: 90, upload_id: first.id },
    { title: `${word} design`, quantity: 1, unit_price: 90 },
  ];
  const quotation = await aQuotation(api, { lines, company: word }, quote);
  const { order } = await ok(
    accept(api, quotation, { company: { name: word, address: word, order_number: word } }),
  );
  await ok(act(api, order, "paid", { paid: true }));
  await ok(act(api, order, "status", { status: "received" }));
  await allSent(api);

  await ok(api.admin.post("/admin/shop/erasures", { reference: order.reference }));

  expect(await placesHolding(api, [word, first.id, second.id])).toEqual(["invoice.contents"]);
  expect((await fetch(quotation.pdf_url)).status).toBe(404);
});

test("design work waits to be finished before its balance is asked for", async () => {
  const lines = [{ title: "Design time", quantity: 10, unit_price: 400, to_print: false }];
  const { order } = await ok(accept(api, await aQuotation(api, { lines, deposit_percent: 50 })));

  const paid = await ok(act(api, order, "paid", { paid: true, amount: 2000 }));
  const finished = await ok(act(api, order, "status", { status: "finished_printing" }));

  expect([paid.order.balance_asked, finished.order.balance_asked]).toEqual([false, true]);
});

test("the deposit follows an edit until money has come, and is short again once it is mostly refunded", async () => {
  const { order } = await anAcceptance();
  const resize = async (quantity) =>
    (await ok(edit(api, order, ([line]) => [{ ...line, quantity }]))).order.deposit;

  expect(await resize(160)).toBe(6000);
  await ok(act(api, order, "paid", { paid: true, amount: 6000 }));
  expect(await resize(200)).toBe(6000);
  expect((await refundByHand(api, order, 5900)).order.concerns).toMatchObject([{ kind: "short" }]);
});

test("a statement knows the company, and asks whether a later credit is the marked deposit or the balance", async () => {
  const name = `Karoo ${unique()}`;
  const { order } = await anAcceptance({
    company: { ...COMPANY, name: `${name} (Pty) Ltd`, order_number: null },
  });
  expect(await previewOf(api, aCsvStatement([[name.toUpperCase(), 3000]]))).toMatchObject([
    { outcome: "likely", order: { reference: order.reference } },
  ]);

  await ok(act(api, order, "paid", { paid: true, amount: 3000 }));

  const later = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  expect(
    (await previewOf(api, aCsvStatement([[order.reference, 3000, later]])))[0].warning,
  ).toContain("If it is the balance");
});

test("erasing whoever asked takes their files off a colleague's order", async () => {
  const file = await anUpload(api, `erasable${unique()}.stl`);
  const quote = await aQuote(api, { uploads: [{ id: file.id }] });
  const { order } = await ok(
    accept(api, await aQuotation(api, { lines: [{ ...KNOBS, upload_id: file.id }] }, quote)),
  );
  await ok(act(api, order, "paid", { paid: true }));
  const erase = () => api.admin.post("/admin/shop/erasures", { email: quote.email });
  expect((await erase()).status).toBe(409);
  await ok(act(api, order, "status", { status: "received" }));

  await ok(erase());

  expect([(await fetch(file.url)).status, await placesHolding(api, [file.name])]).toEqual([
    404,
    [],
  ]);
  expect((await ownerView(api, order)).items).toMatchObject([{ title: "Knob" }]);
});

test("erasure finds a phone request by its cancelled order, and leaves another person's on the same phone", async () => {
  const phone = "082 000 0917";
  const takeDown = async (name) =>
    aQuotation(api, {}, (await ok(api.admin.post("/admin/shop/quotes", { name, phone }))).quote);
  const [annas, pieters] = [await takeDown("Accounts"), await takeDown("Pieter")];
  const { order } = await ok(
    accept(api, annas, { customer: aCustomer({ first_name: "Anna", phone }) }),
  );
  await ok(act(api, order, "status", { status: "cancelled" }));

  await ok(api.admin.post("/admin/shop/erasures", { reference: order.reference }));

  expect([(await fetch(annas.pdf_url)).status, (await fetch(pieters.pdf_url)).status]).toEqual([
    404, 200,
  ]);
});
