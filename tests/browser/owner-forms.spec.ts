import type { Locator, Page } from "@playwright/test";
import { aCsvStatement, anInvoicedOrder, invoicesOf } from "../builders/books.ts";
import { aProduct, ok, ownerView, placeOrder, singles, unique } from "../builders/index.ts";
import { aQuote, quoteView } from "../builders/quotes.ts";
import { expect, test, visit } from "./fixtures/test.ts";
import { logIn, logInByForm, unfold } from "./owner.ts";

const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
const field = (within: Page | Locator, label: string) =>
  within.getByRole("textbox", { name: label, exact: true });

test("an e-mail address as a phone types it logs in, and gets a reset link", async ({
  page,
  api,
}) => {
  const typed = (email: string) => `${email[0].toUpperCase()}${email.slice(1)} `;

  await page.goto("/app/reset-password");
  await page.locator('input[name="email"]').pressSequentially(typed("nobody@example.com"));
  const sent = page.waitForRequest("**/reset-password");
  await button(page, "Send reset instructions").click();
  expect((await sent).postDataJSON()).toMatchObject({ identifier: "nobody@example.com" });
  await expect(page.getByText("Successfully sent you an email")).toBeVisible();

  const owner = { ...api.shop.owner, email: typed(api.shop.owner.email) };
  await logInByForm(page, { url: api.shop.url, owner });
});

test("grams and minutes take decimals, with a point or a comma, and keep them", async ({
  page,
  api,
}) => {
  const name = `Clip ${unique()}`;
  await logIn(page, api.shop, "/admin/custom-prints");
  await button(page, "Add Custom Print").click();
  await field(page, "Name").fill(name);
  await field(page, "Price (R)").fill("40");
  await field(page, "Grams").fill("12,5");
  await field(page, "Minutes to print").fill("7.5");
  await button(page, "Save").click();
  await expect(page.getByText("Custom print added")).toBeVisible();

  expect(
    (await ok(api.admin.get(`/admin/shop/custom-prints?q=${name}`))).custom_prints,
  ).toMatchObject([{ grams: 12.5, minutes: 7.5, weight: "12.5 g" }]);
  const product = await aProduct(api, { print_minutes: "7,3" });
  await page.goto(`/app/shop-products/${product.id}`);
  await expect(field(page, "Minutes to print one")).toHaveValue("7.3");
});

/** The shop gets the next write to this path, and the browser never hears the answer. */
async function loseReply(page: Page, path: string, send: Locator) {
  let isLost = false;
  await page.route(path, async (route) => {
    if (isLost || route.request().method() !== "POST") return route.fallback();
    isLost = true;
    expect((await route.fetch()).status()).toBe(200);
    await route.abort();
  });
  await send.click();
  await expect(page.getByText(/could not (be )?reach/).first()).toBeVisible();
}

async function expectRecorded(page: Page, what: string | RegExp) {
  const notice = page.getByRole("alert").filter({ hasText: "Your earlier try did go through" });
  await expect(notice).toContainText(what);
  await expect(notice).toBeInViewport({ ratio: 0.9 });
}

test("after a lost reply, a changed payment or refund is not passed off as saved", async ({
  page,
  api,
}) => {
  const order = await placeOrder(api, { price: 300 });
  const dialog = page.getByRole("alertdialog");
  await logIn(page, api.shop, `/admin/orders/${order.reference}`);

  await button(page, "Mark paid").first().click();
  await field(dialog, "Amount received (R)").fill("280");
  await loseReply(page, "**/paid", button(dialog, "Mark paid"));
  await field(dialog, "Amount received (R)").fill("20");
  await button(dialog, "Mark paid").click();
  await expectRecorded(page, "A payment of R 280.00");
  await dialog.getByRole("checkbox", { name: "This is a second payment" }).check();
  await button(dialog, "Add a payment").click();
  await expect(dialog).toBeHidden();

  await unfold(page, "Payment");
  await button(page, "Refund").click();
  await field(dialog, "Amount (R)").fill("199");
  await field(dialog, "Reason").fill("Arrived broken");
  await loseReply(page, "**/refunds", button(dialog, "Record refund"));
  await field(dialog, "Amount (R)").fill("20");
  await button(dialog, "Record refund").click();
  await expectRecorded(page, "A refund of R 199.00");

  await expect(button(dialog, "Record another refund")).toBeDisabled();
  await expect(field(dialog, "Amount (R)")).toHaveValue("20");
  expect(await ownerView(api, order)).toMatchObject({
    receipts: [{ amount: 280 }, { amount: 20 }],
    amount_refunded: 199,
  });
});

test("after a lost reply, a changed product and variant become edits, and a sale meanwhile counts", async ({
  page,
  api,
}) => {
  const title = `Fox ${unique()}`;
  const found = async () => (await ok(api.admin.get(`/admin/shop/products?q=${title}`))).products;
  const save = button(page, "Save");
  await logIn(page, api.shop, "/app/shop-products/new");

  await field(page, "Name").fill(title);
  await field(page, "Price (R)").fill("199");
  await field(page, "Stock").fill("10");
  await loseReply(page, "**/admin/shop/products", save);
  const [product] = await found();
  await placeOrder(api, { items: [singles(product)] });
  await field(page, "Price (R)").fill("120");
  await field(page, "Stock").fill("12");
  await save.click();
  await expectRecorded(page, "at R 199.00, with 10 in stock");
  await save.click();
  await expect(page.getByText("Product added")).toBeVisible();
  expect(await found()).toMatchObject([{ price: 120, stock: 11 }]);

  await page.goto(`/app/product-variants?product=${product.id}`);
  await button(page, "Add variant").click();
  await field(page, "Bundle price (R)").fill("300");
  await loseReply(page, `**/products/${product.id}`, save);
  await field(page, "Bundle price (R)").fill("330");
  await save.click();
  await expectRecorded(page, "3-pack at R 300.00");
  await save.click();
  await expect(page.getByText("Variant created successfully")).toBeVisible();
  expect(await found()).toMatchObject([{ bundles: [{ price: 330 }] }]);
});

test("after a lost reply, a changed print is edited, and an edit that is put back is sent", async ({
  page,
  api,
}) => {
  const name = `Clip ${unique()}`;
  const found = async () =>
    (await ok(api.admin.get(`/admin/shop/custom-prints?q=${name}`))).custom_prints;
  const save = button(page, "Save");
  await logIn(page, api.shop, "/admin/custom-prints");

  await button(page, "Add Custom Print").click();
  await field(page, "Name").fill(name);
  await field(page, "Price (R)").fill("199");
  await loseReply(page, "**/shop/custom-prints", save);
  await field(page, "Price (R)").fill("20");
  await save.click();
  await expectRecorded(page, "at R 199.00");
  await loseReply(page, "**/shop/custom-prints/*", save);
  expect(await found()).toMatchObject([{ price: 20 }]);
  await field(page, "Price (R)").fill("199");
  await save.click();

  await expect(page.getByText("Custom print added")).toBeVisible();
  expect(await found()).toMatchObject([{ price: 199 }]);
});

test("after a lost reply, a changed price, invoice or address replaces the first", async ({
  page,
  api,
}) => {
  const [quote, order] = [await aQuote(api), await anInvoicedOrder(api)];
  const dialog = page.getByRole("alertdialog");
  async function change(label: string, values: string[], path: string, send: string, said: string) {
    await field(dialog, label).fill(values[0]);
    await loseReply(page, path, button(dialog, send));
    await field(dialog, label).fill(values[1]);
    await button(dialog, send).click();
    await expectRecorded(page, said);
    await dialog.locator("[type=submit]").click();
    await expect(dialog).toBeHidden();
  }

  await logIn(page, api.shop, `/app/quotes/${quote.id}`);
  await button(page, "Send a price").click();
  await change("Price (R)", ["199", "20"], "**/price", "Send quote", "R 199.00 was e-mailed");
  expect((await quoteView(api, quote)).custom_print.price).toBe(20);

  await page.goto(`/admin/orders/${order.reference}`);
  await unfold(page, "Invoices");
  await button(page, "Reissue").click();
  await field(dialog, "Address").fill("1 Main Road");
  await change("Name or company", ["Acme", "Acme Ltd"], "**/reissue", "Issue", "made out afresh");
  expect(await invoicesOf(api, order)).toHaveLength(5);

  const url = `${api.shop.env.WEBHOOK_PRIVATE_ORIGINS}/${unique()}`;
  await page.goto("/app/webhooks");
  await button(page, "Add address").click();
  await change(
    "Address",
    [`${url}/a`, `${url}/b`],
    "**/shop/webhooks",
    "Add",
    `${url}/a was added`,
  );
  const { webhooks } = await ok(api.admin.get("/admin/shop/webhooks"));
  for (const { id } of webhooks) await ok(api.admin.delete(`/admin/shop/webhooks/${id}`));
  expect(webhooks).toMatchObject([{ url: `${url}/b` }]);
});

test("after a lost reply, a credit is not given to a second order", async ({ page, api }) => {
  const [first, second] = [await placeOrder(api), await placeOrder(api)];
  const buffer = Buffer.from(aCsvStatement([["A deposit", 87.65]]));
  async function choose(action: string, { reference }) {
    await button(page, action).click();
    await field(page, "Order reference").fill(reference);
    await button(page, "Choose").click();
    await page.getByRole("checkbox", { name: reference }).check();
  }
  await logIn(page, api.shop, "/app/statements");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });

  await choose("Choose order", first);
  await loseReply(page, "**/confirm", button(page, "Confirm 1 payment"));
  await choose("Other order", second);
  await button(page, "Confirm 1 payment").click();

  await expect(page.getByText(`You confirmed R 87.65 for ${first.reference}.`)).toBeVisible();
  await expect(page.getByRole("link", { name: first.reference })).toBeVisible();
  await expect(button(page, "Confirm 1 payment")).toBeHidden();
  expect((await ownerView(api, second)).receipts).toEqual([]);
});

test("after a lost reply, a setting that is put back is saved", async ({ page, api }) => {
  const hours = field(page, "Printing hours in a business day");
  const saved = async () => (await ok(api.admin.get("/admin/shop/settings"))).settings;
  await logIn(page, api.shop, "/app/shop-settings");

  await hours.fill("7,5");
  await loseReply(page, "**/shop/settings", button(page, "Save"));
  expect((await saved()).print_hours_per_day).toBe(7.5);
  await hours.fill("12");
  await button(page, "Save").click();

  await expect(page.getByText("Settings saved")).toBeVisible();
  expect((await saved()).print_hours_per_day).toBe(12);
});

test("after a lost reply, a shopper's changed request goes as a follow-up", async ({
  page,
  api,
  faults,
}) => {
  const email = `${unique()}@example.com`;
  faults.allow(/store\/quotes/);
  await visit(page, "/contact");
  await page.getByLabel("Name").fill("Thandi Example");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Message").fill("A red bracket");

  await loseReply(page, "**/store/quotes", button(page, "Submit Request"));
  await page.getByLabel("Message").fill("A blue bracket");
  await button(page, "Submit Request").click();
  await expect(page.getByText("We have your request as you first sent it.")).toBeVisible();
  await button(page, "Send my changes").click();

  await expect(page.getByText("Thank you. We have your request.")).toBeVisible();
  expect(await api.sql("select message from quote where email = $1 order by id", [email])).toEqual([
    { message: "A red bracket" },
    { message: "Follows my earlier request.\nA blue bracket" },
  ]);
});

test("after a lost reply, wording that is put back is saved, and another tab's is kept", async ({
  page,
  api,
}) => {
  const saved = async () => (await ok(api.admin.get("/admin/shop/whatsapp"))).wording;
  const before = await saved();
  const packed = page.getByRole("dialog").getByLabel("Packed");
  await logIn(page, api.shop, "/app/whatsapp");
  await button(page, "Edit wording").click();

  await packed.fill("Boxed: {reference}");
  await ok(api.admin.post("/admin/shop/whatsapp", { confirmed: "From another tab" }));
  await loseReply(page, "**/shop/whatsapp", button(page, "Save"));
  await packed.fill(before.packed);
  await button(page, "Save").click();

  await expect(page.getByText("Wording saved")).toBeVisible();
  expect(await saved()).toEqual({ ...before, confirmed: "From another tab" });
  await ok(api.admin.post("/admin/shop/whatsapp", before));
});
