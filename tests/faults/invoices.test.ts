import pg from "pg";
import { afterAll, expect, test } from "vitest";
import { anInvoicedOrder, invoicesOf, pdfText, refundByHand } from "../builders/books.ts";
import {
  aCustomer,
  act,
  aProduct,
  aPromotion,
  connect,
  ownerView,
  placeOrder,
  runJob,
  singles,
} from "../builders/index.ts";
import { hurryMessages } from "../builders/messages.ts";
import { startShop } from "../shop/index.ts";
import { startMailServer } from "../stand-ins/mail-server.ts";

const mail = await startMailServer();
const shop = await startShop({ env: mail.env });
const api = await connect(shop);
const items = [singles(await aProduct(api, { stock: 100 }))];

afterAll(async () => {
  await shop.stop();
  await mail.stop();
});

const stored = async () =>
  (await api.sql("select id, reference from invoice order by id")).map(Object.values);

test("orders that were paid before the shop made invoices get theirs, oldest first, and so does one of R0", async () => {
  const paid = await anInvoicedOrder(api, { items });
  await refundByHand(api, paid, 10);
  const free = await placeOrder(api, { items, promo_code: (await aPromotion(api, 100)).code });
  await placeOrder(api, { items });
  await api.sql("delete from invoice");

  await Promise.all([runJob(api, "issue-invoices"), runJob(api, "issue-invoices")]);

  expect(await stored()).toEqual([
    ["CN-00001", paid.reference],
    ["INV-00001", paid.reference],
    ["INV-00002", free.reference],
  ]);
});

test("the payment e-mail carries the invoice, and the refund e-mail its credit note", async () => {
  const customer = aCustomer({ first_name: "Zoë" });
  const order = await anInvoicedOrder(api, { items, customer });
  await refundByHand(api, order, 25);
  await hurryMessages(api);

  await expect.poll(() => mail.to(customer.email), { timeout: 15_000 }).toHaveLength(3);

  const [invoice, note] = await invoicesOf(api, order);
  const attached = (subject: string) =>
    mail.to(customer.email).find((one) => one.subject.startsWith(subject)).attachments;
  expect(attached("Thank you")).toEqual([]);
  expect(attached("Payment")).toMatchObject([
    { filename: `${invoice.number}.pdf`, contentType: "application/pdf" },
  ]);
  expect(await pdfText(attached("Payment")[0].content)).toContain("Zoë Example");
  expect(await pdfText(attached("Refund")[0].content)).toMatch(
    new RegExp(`${note.number}.*credited R 25.00`),
  );
});

test("a stalled invoice holds up no new order, and a crash in the middle of it leaves no gap", async () => {
  const order = await placeOrder(api, { items });
  const blocker = new pg.Client(shop.databaseUrl).on("error", () => {});
  await blocker.connect();
  await blocker.query("begin; lock table invoice in share mode");
  const paying = act(api, order, "paid", { paid: true }).catch(() => "cut off");
  const stalled =
    "select from pg_stat_activity where wait_event_type = 'Lock' and query like 'insert into \"invoice\"%'";
  await expect.poll(() => api.sql(stalled), { timeout: 10_000 }).toHaveLength(1);

  const next = await placeOrder(api, { items });
  await shop.kill();
  await blocker.end();
  await paying;
  await shop.restart();
  await runJob(api, "issue-invoices");
  await act(api, next, "paid", { paid: true });

  expect((await ownerView(api, order)).paid).toBe(true);
  const invoices = (await stored()).filter(([number]) => number.startsWith("INV"));
  expect(invoices.map(([number]) => Number(number.slice(4)))).toEqual(
    invoices.map((_, at) => at + 1),
  );
  expect(invoices.slice(-2).map(([, reference]) => reference)).toEqual([
    order.reference,
    next.reference,
  ]);
});
