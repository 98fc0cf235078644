import type { Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { monthOf } from "../../domain/src/books/period.ts";
import { documentsOf, today } from "../builders/books.ts";
import {
  aCustomer,
  act,
  aProduct,
  aSale,
  jobsOf,
  ok,
  ownerView,
  placeOrder,
  singles,
  stockOf,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { REFERENCE } from "./fixtures/checkout-page.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { confirm, expectNoSidewaysScroll, logIn, press, section, unfold } from "./owner.ts";

const ORDERS = "**/admin/shop/orders";
const dialog = (page: Page) => page.getByRole("alertdialog");
const lastOrder = (page: Page) => page.getByRole("status", { name: "Last order" });
const unsent = (page: Page) => page.getByRole("status", { name: "Unsent sales" });
const tile = (page: Page, title: string) =>
  page
    .getByRole("list", { name: "Products" })
    .getByRole("button")
    .filter({ has: page.getByText(title, { exact: true }) });

async function add(page: Page, title: string, color?: string) {
  await page.getByRole("searchbox", { name: "Find a product" }).fill(title);
  await tile(page, title).click();
  if (color) await confirm(page, color);
}

async function sell(page: Page, way: "Cash" | "Card") {
  await press(page, way);
  await confirm(page, "Sold");
}

/** The month's export, as `Paid by` and net cents for these orders. */
async function exported(api, references: string[]) {
  const { from, to } = monthOf(today());
  const { text } = await api.admin.get(`/admin/shop/books/export?from=${from}&to=${to}`);
  const sums: Record<string, number> = {};
  for (const row of parse<any>(text, { columns: true, bom: true })) {
    if (references.includes(row.Order) && row["Paid by"])
      sums[row["Paid by"]] = (sums[row["Paid by"]] ?? 0) + Math.round(row.Net * 100);
  }
  return sums;
}

test("a market morning: five sales with one lost reply, and the stock and the export add up", async ({
  page,
  api,
}) => {
  const dragon = await aProduct(api, { price: 99.99, stock: 1005, bundles: [THREE_PACK] });
  const hook = await aProduct(api, { price: 15, stock: 0, colors: [] });
  await aSale(api, [{ ...singles(dragon, 995), unit_price: 0.01 }]);
  const since = new Date().toISOString();
  await logIn(page, api.shop, "/app/today");
  const cashToday = section(page, "Cash-up")
    .getByRole("row", { name: /^Cash/ })
    .getByRole("cell")
    .first();
  const centsIn = async () => Number((await cashToday.innerText()).replace(/\D/g, ""));
  const cashBefore = await centsIn();

  await test.step("a best seller for cash takes five taps", async () => {
    await page.getByRole("link", { name: "New order" }).click();
    await tile(page, dragon.title).click();
    await press(dialog(page), "Red");
    await press(page, "Cash");
    await expect(dialog(page)).toContainText("R 99.90 in cash");
    await confirm(page, "Sold");
    await expect(lastOrder(page)).toContainText("Cash, R 99.90");
    await expect(page.getByRole("status", { name: "Total" })).toHaveText("R 0.00");
    await press(lastOrder(page), "Invoice");
    await expect(dialog(page).getByRole("img", { name: "QR code" })).toBeVisible();
    await confirm(page, "Close");
  });

  await test.step("a mixed pack with a discount, by card", async () => {
    await add(page, `${dragon.title} (3-Pack)`, "Red");
    await page.getByRole("button", { name: /^Change / }).click();
    await dialog(page).getByLabel("Blue").fill("1");
    await press(dialog(page), "Done");
    await expect(dialog(page)).toContainText("must add up to 3");
    await dialog(page).getByLabel("Red").fill("2");
    await confirm(page, "Done");
    await page.getByLabel("Discount").fill("10%");
    await expectNoSidewaysScroll(page);
    await sell(page, "Card");
    await expect(lastOrder(page)).toContainText("Card machine, R 243.00");
  });

  await test.step("a reply is lost, and the sale waits on the phone through a reload", async () => {
    await page.route(ORDERS, async (route) => {
      await route.fetch();
      await route.abort();
    });
    await add(page, dragon.title, "Blue");
    await press(page, "One more");
    await sell(page, "Cash");
    await expect(unsent(page)).toContainText("R 199.90");
    await page.reload();
    await expect(unsent(page)).toContainText("1 sale is not sent yet");
    await page.unrouteAll({ behavior: "wait" });
  });

  await test.step("the count says there is none", async () => {
    await add(page, hook.title);
    await press(page, "Cash");
    await page.getByLabel("Cash given").fill("R50");
    await expect(dialog(page)).toContainText("R 35.00");
    await press(dialog(page), "Sold");
    await expect(dialog(page)).toContainText("out of stock");
    await confirm(page, "Sell anyway");
  });

  await test.step("a line in the owner's words", async () => {
    await press(page, "Add a line");
    await page.getByLabel("What it is").fill("Seconds box");
    await page.getByLabel("Price each").fill("12,50");
    await confirm(page, "Add it");
    await sell(page, "Cash");
  });

  await page.getByRole("link", { name: REFERENCE }).click();
  await page.goto(`${api.shop.url}/app/today`);
  await expect(unsent(page)).toBeHidden();
  await expect.poll(centsIn).toBe(cashBefore + 32730);
  const { orders } = await ok(api.admin.get(`/admin/shop/orders?changed_since=${since}`));
  expect(orders.map(({ status }) => status)).toEqual(Array(5).fill("received"));
  expect([await stockOf(api, dragon), await stockOf(api, hook)]).toEqual([4, 0]);
  expect(
    await exported(
      api,
      orders.map(({ reference }) => reference),
    ),
  ).toEqual({ Cash: 32730, "Card machine": 24300 });
});

test("a sale made with no signal counts later, in words if its product has gone, and a slip is undone", async ({
  page,
  api,
}) => {
  const [kept, gone] = [
    await aProduct(api, { colors: [] }),
    await aProduct(api, { colors: [], price: 41 }),
  ];
  await logIn(page, api.shop, "/app/shop-orders/new");

  await page.context().setOffline(true);
  for (const { title } of [kept, gone]) {
    await add(page, title);
    await sell(page, "Cash");
  }
  await expect(unsent(page)).toContainText("2 sales are not sent yet");
  await ok(api.admin.delete(`/admin/shop/products/${gone.id}`));
  await page.context().setOffline(false);

  await expect(unsent(page)).toContainText("no longer available");
  await press(unsent(page), "Record in words");
  await confirm(page, "Record it");
  await expect(unsent(page)).toBeHidden();
  const { orders } = await ok(api.admin.get("/admin/shop/orders?limit=2"));
  expect(orders).toMatchObject([
    { total: 41, paid: true },
    { total: 100, paid: true },
  ]);

  await add(page, kept.title);
  await sell(page, "Card");
  const reference = await lastOrder(page).getByRole("link").innerText();
  await press(lastOrder(page), "Undo");
  await confirm(page, "Undo sale");
  expect(await ownerView(api, { reference })).toMatchObject({
    status: "cancelled",
    amount_owed_back: 0,
  });
  expect(await stockOf(api, kept)).toBe(9);
});

test("a WhatsApp order goes from the owner's phone through the buyer's to payment", async ({
  page,
  api,
  checkout,
}) => {
  const product = await aProduct(api);
  const customer = aCustomer({ last_name: `Chat${unique()}`, phone: "082 555 0188" });
  await placeOrder(api, { customer });
  await page.addInitScript(() => {
    window.open = (url) => Reflect.set(window, "opened", url) && null;
  });
  await logIn(page, api.shop, "/app/shop-orders");

  await page.getByRole("link", { name: "New order" }).click();
  await add(page, product.title, "Blue");
  await page.getByLabel("Phone").fill("555 018");
  await page.getByRole("list", { name: "Earlier customers" }).getByRole("button").click();
  await press(page, "Send a link");
  await confirm(page, "Open WhatsApp");
  const chat = new URL(await page.evaluate(() => Reflect.get(window, "opened")));
  expect(chat.origin + chat.pathname).toBe("https://wa.me/27825550188");
  const link = new URL(chat.searchParams.get("text")!.split(" ").at(-1)!);
  const order = { reference: REFERENCE.exec(link.pathname)![0] };

  await visit(page, link.pathname + link.search);
  await expect(page.getByLabel("Last Name")).toHaveValue(customer.last_name);
  await expectSoundPage(page);
  await checkout.press("Continue to Shipping");
  await checkout.chooseShipping("Locker to Locker");
  await page.getByRole("group", { name: "Lockers" }).getByRole("radio").first().check();
  await checkout.press("Continue to Review");
  await expect(checkout.placeButton).toContainText("R 160.00");
  await expectSoundPage(page);
  await checkout.place("PayFast");
  await checkout.press("Pay");

  await expect(page.getByRole("heading", { name: "Payment received" })).toBeVisible();
  expect(await jobsOf(api, order)).toMatchObject([{ units: 1, color: "Blue" }]);
  expect(await stockOf(api, product)).toBe(9);
  expect(await exported(api, [order.reference])).toEqual({
    PayFast: 16000 - Math.round((await ownerView(api, order)).receipts[0].fee * 100),
  });
});

test("a paid order is edited up and down, and then something is sent again and something comes back", async ({
  page,
  api,
}) => {
  const product = await aProduct(api);
  const order = await placeOrder(api, { items: [singles(product, 2, "Red")] });
  const [{ id: line_id }] = (await ok(act(api, order, "paid", { paid: true }))).order.items;
  await ok(act(api, order, "marks", { line_id, color: "Red", kind: "printed", revision: 0 }));
  const preview = page.getByRole("status", { name: "Preview" });
  const editItems = () => page.getByRole("link", { name: "Edit items" }).click();
  await logIn(page, api.shop, `/app/shop-orders/${order.reference}`);

  await test.step("up", async () => {
    await editItems();
    await add(page, product.title, "Blue");
    await expect(preview).toHaveText("Total R 300.00. R 100.00 is then due.");
    await expectNoSidewaysScroll(page);
    await press(page, "Save");
    await unfold(page, "Payment");
    await press(section(page, "Payment"), "Record a payment");
    await page.getByRole("combobox", { name: "Paid by" }).click();
    await page.getByRole("option", { name: "Cash" }).click();
    await confirm(page, "Mark paid");
  });

  await test.step("down, taking off what is printed", async () => {
    await editItems();
    await page
      .getByRole("group", { name: /Red$/ })
      .getByRole("button", { name: "One less" })
      .click({ clickCount: 2 });
    await press(page, "One more");
    await expect(preview).toHaveText("Total R 200.00. You then owe R 100.00 back.");
    await press(page, "Save");
    await expect(dialog(page)).toContainText(`You have printed 1 of ${product.title}, Red`);
    await confirm(page, "Save anyway");
    await unfold(page, "Payment");
    await press(section(page, "Payment"), "Refund");
    await page.getByLabel("Reason").fill("Fewer");
    await confirm(page, "Record refund");
  });

  await test.step("one comes back, and the other is sent again", async () => {
    await ok(act(api, order, "status", { status: "received" }));
    await expect(page.getByRole("button", { name: "Send again, free" })).toBeVisible();
    await press(section(page, "Payment"), "Refund");
    await page.getByRole("radio", { name: /paid it back myself/ }).check();
    await page.getByLabel("Amount").fill("100");
    await page.getByLabel("Reason").fill("Not wanted");
    await press(dialog(page), "One more");
    await confirm(page, "Record refund");

    await press(page, "Send again, free");
    await press(dialog(page), "One more");
    await page.getByLabel("Reason").fill("Snapped");
    await confirm(page, "Make the order");
    await expect(
      page.getByRole("link", { name: `A replacement for ${order.reference}` }),
    ).toBeVisible();
    await press(page, "Add a note");
    await page.getByLabel("Note", { exact: true }).fill("Use PETG");
    await confirm(page, "Add it");
    await expect(section(page, "Private notes")).toContainText(/Snapped.*Use PETG/);
  });

  const [reference] = (await ownerView(api, order)).replacements;
  expect(await jobsOf(api, { reference })).toMatchObject([{ units: 1, color: "Blue" }]);
  expect(await stockOf(api, product)).toBe(8);
  expect(await documentsOf(api, order)).toEqual([
    "Invoice 200",
    "Debit note 100",
    "Credit note 100",
    "Credit note 100",
  ]);
  expect(await exported(api, [order.reference, reference])).toEqual({
    "Bank transfer": 10000,
    Cash: 0,
  });
});
