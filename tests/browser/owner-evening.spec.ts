import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { aCsvStatement, pdfText } from "../builders/books.ts";
import {
  aCustomer,
  act,
  aProduct,
  connect,
  ok,
  ownerView,
  placeOrder,
  singles,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { expectSoundPage, visit } from "./fixtures/test.ts";
import { logIn, menu, section, unfold } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

const rowOf = (within: Locator, text: string) =>
  within.getByRole("listitem").filter({ hasText: text });

async function download(page: Page, link: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFile(await file.path());
}

test("one evening: import a statement, confirm, print by colour, pack, and export the month", async ({
  page,
}) => {
  const shop = await sharedShop();
  const api = await connect(shop);
  const spool = `BLEND ${unique().toUpperCase()}`;
  const vase = await aProduct(api, { price: 142.5, materials: spool });
  const surname = `Naudé${unique()}`;
  const red = await placeOrder(api, { items: [singles(vase, 2, "Red")] });
  const blue = await placeOrder(api, {
    items: [singles(vase, 1, "Blue")],
    customer: aCustomer({ last_name: surname }),
  });
  const gift = await placeOrder(api, { items: [singles(vase, 1, "Red")] });
  const statement = aCsvStatement([
    [`ACB CREDIT ${red.reference.toLowerCase().replace("-", "")}`, 285],
    [`ACB CREDIT T ${surname.replace("é", "e").toUpperCase()}`, 142.5],
    ["FROM GRANNY", 142.5],
    ["INTEREST", 3.17],
    ["FILAMENT CO", -1200],
  ]);
  const upload = (name: string, text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

  await test.step("import and confirm", async () => {
    await logIn(page, shop);
    await menu(page, "Money").click();
    await page.getByRole("link", { name: "Bank statements" }).click();
    await upload("statement.pdf", "%PDF-1.7");
    await expect(page.getByRole("alert")).toContainText("This is a PDF");
    await upload("statement.csv", statement);

    await expect(rowOf(section(page, "Exact"), red.reference).getByRole("checkbox")).toBeChecked();
    await rowOf(section(page, "Unknown"), "GRANNY")
      .getByRole("button", { name: "Choose order" })
      .click();
    const reference = page.getByLabel("Order reference");
    await reference.fill("LBL-22222");
    await reference.press("Enter");
    await expect(page.getByRole("alertdialog")).toContainText("There is no order LBL-22222");
    await reference.fill(gift.reference.toLowerCase());
    await reference.press("Enter");
    await expect(page.getByRole("button", { name: "Confirm 2 payments" })).toBeVisible();
    await rowOf(section(page, "Likely"), blue.reference).getByRole("checkbox").check();
    await page.getByRole("button", { name: "Confirm 3 payments" }).click();

    await expect(section(page, "Already recorded").getByRole("listitem")).toHaveCount(3);
    await expect(page.getByRole("button", { name: /^Confirm/ })).toBeHidden();
  });

  await test.step("print by colour", async () => {
    await page.goto(`${shop.url}/app/print-queue`);
    const job = (color: string, order: any) =>
      rowOf(section(page, `${color} ${spool}`), order.reference);
    await job("Red", red).getByRole("button", { name: "All printed" }).click();
    await expect(page.getByText(`${red.reference} is ready to pack`)).toBeVisible();
    await expect(job("Red", red)).toBeHidden();
    await job("Blue", blue).getByRole("button", { name: "1 printed" }).click();
    await expect(page.getByText(`${blue.reference} is ready to pack`)).toBeVisible();
    await expect(job("Blue", blue)).toBeHidden();
  });

  await test.step("pack", async () => {
    await page.goto(`${shop.url}/app/shop-orders/${red.reference}`);
    const [slip] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByRole("link", { name: "Packing slip" }).click(),
    ]);
    await expect(slip.locator("body")).toContainText(vase.title);
    await slip.close();
    await page.getByRole("button", { name: "Mark packed" }).click();
    await unfold(page, "Payment", "Invoices");
    await expect.poll(async () => (await ownerView(api, red)).status).toBe("packed");
    await expect(section(page, "Payment")).toContainText("Matched on a bank statement");
    const invoice = await download(page, section(page, "Invoices").getByRole("link"));
    expect(await pdfText(invoice)).toContain("Total R 285.00");
  });

  await test.step("export the month", async () => {
    await page.goto(`${shop.url}/app/books`);
    const csv = await download(page, page.getByRole("link", { name: "Export CSV" }));
    const rows = parse<any>(csv, { columns: true, bom: true });
    const received = (order: any) =>
      rows.filter((row) => row.Order === order.reference).map((row) => row.Received);
    expect([red, blue, gift].map(received)).toEqual([["285.00"], ["142.50"], ["142.50"]]);
  });

  await test.step("the buyer finds the invoice on the order's own link", async () => {
    await visit(page, `/track/${blue.reference}?key=${blue.key}`);
    const invoice = await download(page, page.getByRole("link", { name: /^Invoice INV-/ }));
    expect(await pdfText(invoice)).toContain(surname);
    await expectSoundPage(page);
  });
});

test("the owner erases a customer, once their order is no longer under way", async ({ page }) => {
  const shop = await sharedShop();
  const api = await connect(shop);
  const customer = aCustomer();
  const order = await placeOrder(api, { customer });
  const [find, erase] = ["Find their details", "Erase customer"].map((name) =>
    page.getByRole("button", { name }),
  );

  await logIn(page, shop, "/app/erase-customer");
  await page.getByLabel("Their e-mail address").fill(customer.email.toUpperCase());
  await find.click();
  await expect(section(page, "What the shop holds")).toContainText("still under way");
  await expect(erase).toBeDisabled();
  await ok(act(api, order, "status", { status: "cancelled" }));
  await find.click();
  await erase.click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Erase" }).click();
  await expect(page.getByText("Customer erased")).toBeVisible();

  await page.goto(`${shop.url}/app/shop-orders/${order.reference}`);
  await expect(section(page, "Customer")).toContainText("erased at their request");
});
