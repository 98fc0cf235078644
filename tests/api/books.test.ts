import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  aCsvStatement,
  anInvoicedOrder,
  importStatement,
  payOnPracticePage,
  refundByHand,
  today,
} from "../builders/books.ts";
import {
  aCustomer,
  act,
  aProduct,
  connect,
  ok,
  ownerView,
  placeOrder,
  singles,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const items = [singles(await aProduct(api, { price: 100, stock: 50 }))];

async function exported(from: string, to = from, style = "comma"): Promise<any[]> {
  const { text } = await api.admin.get(
    `/admin/shop/books/export?from=${from}&to=${to}&style=${style}`,
  );
  return parse(text, { columns: true, bom: true, delimiter: style === "comma" ? "," : ";" });
}

const rowsOf = (rows: any[], { reference }: any) => rows.filter((row) => row.Order === reference);

function redate(order: any, column: string, at: string) {
  const sql = `update shop_order_receipt set ${column} = $2 from shop_order
    where shop_order.id = shop_order_id and reference = $1`;
  return api.sql(sql, [order.reference, at]);
}

test("the export has each payment, fee and refund, and its totals equal the receipts", async () => {
  const card = await placeOrder(api, { items, payment_method: "payfast" });
  await payOnPracticePage(card);
  await expect.poll(async () => (await ownerView(api, card)).paid, { timeout: 10_000 }).toBe(true);
  await refundByHand(api, card, 40);
  const over = await placeOrder(api, { items });
  await importStatement(api, aCsvStatement([[over.reference, 120, "2025-03-04"]]));
  const undone = await anInvoicedOrder(api, { items });
  await ok(act(api, undone, "paid", { paid: false }));

  const rows = await exported("2000-01-01", "2999-12-31");

  expect(rowsOf(rows, card)).toMatchObject([
    {
      Date: today(),
      Type: "Payment",
      Received: "100.00",
      "PayFast fees": "5.20",
      Net: "94.80",
      Invoice: expect.stringMatching(/^INV-/),
    },
    { Type: "Refund", Refunded: "40.00", Net: "-40.00", "Sales incl VAT": "-40.00" },
  ]);
  expect(rowsOf(rows, over)).toMatchObject([
    { Received: "120.00", "Sales incl VAT": "100.00", "Bank date": "2025-03-04" },
  ]);
  expect(rowsOf(rows, undone)).toEqual([]);
  const [sums] = await api.sql(`
    select sum(cents) / 100.0 as received, sum(fee_cents) / 100.0 as fees,
      (select sum(cents) / 100.0 from shop_order_refund where state = 'done') as refunded
    from shop_order_receipt where voided_at is null and source <> 'import'`);
  const [received, fees, refunded] = [sums.received, sums.fees, sums.refunded].map(Number);
  const total = rows.pop();
  expect([total.Received, total["PayFast fees"], total.Refunded].map(Number)).toEqual([
    received,
    fees,
    refunded,
  ]);
  expect(rows.reduce((sum, row) => sum + Number(row.Received), 0)).toBeCloseTo(received, 2);
  const { totals } = await ok(api.admin.get("/admin/shop/books?from=2000-01-01&to=2999-12-31"));
  expect(totals).toMatchObject({ received, fees, refunded });
});

test("a period is South African days, and stays as it was when a mark is undone later", async () => {
  const order = await anInvoicedOrder(api, { items });
  await redate(order, "at", "2020-01-31T22:00:00Z");
  await ok(act(api, order, "paid", { paid: false }));

  expect(rowsOf(await exported("2020-01-01", "2020-01-31"), order)).toEqual([]);
  expect(rowsOf(await exported("2020-02-01"), order)).toMatchObject([
    { Date: "2020-02-01", Received: "100.00" },
  ]);
  expect(rowsOf(await exported(today(), today(), "semicolon"), order)).toMatchObject([
    { Type: "Payment undone", Received: "-100,00" },
  ]);
});

test("a name cannot become a formula, whichever separator the spreadsheet expects", async () => {
  const customer = aCustomer({ first_name: '=SUM(1;"@A1")', last_name: "Zoë,+1" });
  const order = await anInvoicedOrder(api, { items, customer });

  expect(rowsOf(await exported(today()), order)[0].Customer).toBe(`'=SUM(1;'"@A1") Zoë,'+1`);
});

test.each([
  "from=2025-02-30&to=2025-03-01",
  "from=2025-03-02&to=2025-03-01",
  "from=2025-03-01",
  "from=0000-01-01&to=9999-12-31",
])("the period %s is refused", async (period) => {
  expect((await api.admin.get(`/admin/shop/books/export?${period}`)).status).toBe(400);
});
