import { expect, onTestFinished, test } from "vitest";
import {
  anInvoicedOrder,
  downloadPdf,
  invoicesOf,
  pdfText,
  refundByHand,
} from "../builders/books.ts";
import {
  aCustomer,
  act,
  aProduct,
  aPromotion,
  buyerView,
  connect,
  ok,
  placeOrder,
  singles,
  TO_DOOR,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const items = [
  singles(await aProduct(api, { title: "Môre vase", price: 115, stock: 200 }), 2, "Red"),
];

const issued = async (order: any) =>
  (await invoicesOf(api, order)).map(({ title, total }) => `${title} ${total}`);
const textOf = async (invoice: any) => pdfText(await downloadPdf(api, invoice));
const setVatNumber = (vat_number: string | null) =>
  ok(api.admin.post("/admin/shop/settings", { vat_number }));

test("a paid order's own link has its invoice, accents and all, and nobody else's does", async () => {
  const customer = aCustomer({ first_name: "Zoë Ṱhanyani", last_name: "Šebopa-Łuk" });
  const promo_code = (await aPromotion(api)).code;
  const order = await placeOrder(api, { items, customer, delivery: TO_DOOR, promo_code });
  await ok(act(api, order, "paid", { paid: true, amount: 100 }));
  expect((await buyerView(api, order)).invoices).toEqual([]);
  await ok(act(api, order, "paid", { paid: true }));

  const [{ url, number }] = (await buyerView(api, order)).invoices;
  const reply = await fetch(url);

  expect(reply.headers.get("content-type")).toBe("application/pdf");
  const text = await pdfText(new Uint8Array(await reply.arrayBuffer()));
  for (const part of [
    number,
    order.reference,
    "Zoë Ṱhanyani Šebopa-Łuk",
    "12 Sample Street",
    "Môre vase, Red 2 R 115.00 R 230.00",
    "-R 23.00",
    "Total R 287.00",
  ]) {
    expect(text).toContain(part);
  }
  expect(text).not.toMatch(/tax|VAT/i);
  const other = await placeOrder(api, { items });
  for (const wrong of [
    url.split("?")[0],
    url.replace(order.key, other.key),
    `${api.shop.url}/invoices/${other.reference}/${number}?key=${other.key}`,
  ]) {
    expect((await fetch(wrong)).status).toBe(404);
  }
  expect((await api.store.get(`/store/tracking/${order.reference}`)).text).not.toContain(number);
});

test("with a VAT number it is a tax invoice, which no later change reaches", async () => {
  const pricedBefore = await placeOrder(api, { items });
  onTestFinished(() => setVatNumber(null));
  await setVatNumber("4123456789");
  const order = await anInvoicedOrder(api, { items });
  await ok(act(api, pricedBefore, "paid", { paid: true }));
  const pdf = await downloadPdf(api, order.invoice);

  expect(await pdfText(pdf)).toMatch(
    /Tax invoice.*VAT number 4123456789.*excl\. VAT R 200\.00 VAT R 30\.00 Total R 230\.00/,
  );
  expect(await issued(pricedBefore)).toEqual(["Invoice 230"]);

  await setVatNumber(null);
  await ok(act(api, order, "details", { customer: aCustomer({ last_name: "Renamed" }) }));
  await refundByHand(api, order, 23);
  expect((await downloadPdf(api, order.invoice)).equals(pdf)).toBe(true);
  const [, note] = await invoicesOf(api, order);
  expect(await textOf(note)).toMatch(
    new RegExp(`Credit note.*${order.invoice.number}.*VAT R 3.00 Total credited R 23.00`),
  );
});

test("an undone payment gets a credit note, and paying again a new invoice", async () => {
  const order = await anInvoicedOrder(api, { items });

  await ok(act(api, order, "paid", { paid: false }));
  await ok(act(api, order, "paid", { paid: true }));

  expect(await issued(order)).toEqual(["Invoice 230", "Credit note 230", "Invoice 230"]);
});

test("only what was invoiced is credited: no overpayment, and no payment after cancelling", async () => {
  const [over, late] = [await placeOrder(api, { items }), await placeOrder(api, { items })];
  await ok(act(api, over, "paid", { paid: true, amount: 250 }));
  await ok(act(api, late, "status", { status: "cancelled" }));
  await ok(act(api, late, "paid", { paid: true, amount: 230 }));

  await refundByHand(api, over, 50);

  expect(await issued(over)).toEqual(["Invoice 230", "Credit note 30"]);
  expect(await issued(late)).toEqual([]);
});

test("an invoice is made out afresh to a company, once, however often that is asked", async () => {
  const order = await anInvoicedOrder(api, { items });
  const company = {
    name: "Voorbeeld (Pty) Ltd",
    address: "1 Sample Road\nBloemfontein",
    vat_number: "4987654321",
  };

  await Promise.all([1, 2].map(() => ok(api.admin.post(`${order.invoice.url}/reissue`, company))));

  expect(await issued(order)).toEqual(["Invoice 230", "Credit note 230", "Invoice 230"]);
  expect(await textOf((await invoicesOf(api, order))[2])).toContain(
    "Voorbeeld (Pty) Ltd 1 Sample Road Bloemfontein VAT number 4987654321",
  );
});

test("orders that are paid and read at once get one number each, with no gaps", async () => {
  const orders = await Promise.all([1, 2, 3, 4, 5].map(() => placeOrder(api, { items })));

  await Promise.all(
    [...orders, ...orders].flatMap((order) => [
      ok(act(api, order, "paid", { paid: true })),
      buyerView(api, order),
    ]),
  );

  for (const order of orders) expect(await issued(order)).toEqual(["Invoice 230"]);
  const series = await api.sql("select count(*)::int, max(serial) from invoice group by kind");
  for (const { count, max } of series) expect(max).toBe(count);
});
