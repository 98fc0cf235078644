import {
  aCsvStatement,
  bookRows,
  downloadPdf,
  importStatement,
  invoicesOf,
  pdfText,
} from "../builders/books.ts";
import { aProduct, jobsOf, mark, medusaOrder, ok, ownerView, unique } from "../builders/index.ts";
import { aQuotation, COMPANY, endValidity, KNOBS } from "../builders/quotations.ts";
import { anUpload, aQuote, quoteView } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { box, cube, TABLE } from "../models/shapes.ts";
import { REFERENCE } from "./fixtures/checkout-page.ts";
import { aFile } from "./fixtures/files.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { confirm, expectNoSidewaysScroll, logIn, press, section, unfold } from "./owner.ts";

const COMPANY_FIELDS = {
  Company: COMPANY.name,
  "Company Address": COMPANY.address,
  "VAT Number (Optional)": COMPANY.vat_number,
  "Order Number (Optional)": COMPANY.order_number,
};

test("a four-file request goes through a revision, a deposit by statement, printing and the balance by PayFast", async ({
  page,
  api,
  checkout,
}) => {
  const main = page.getByRole("main");
  const shapes = {
    knob: cube(15),
    table: TABLE,
    spacer: box([20, 20, 5]),
    rail: box([90, 10, 10]),
  };
  const uploads = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const { id } = await anUpload(api, `${name}.stl`, binaryStl(shape));
    uploads.push({ id, color: "Blue", quantity: name === "knob" ? 80 : 1 });
  }
  const quote = await aQuote(api, { name: `Thandi ${unique()}`, phone: "082 123 4567", uploads });
  const send = async () => {
    await press(page, "Send quotation");
    await expect(section(page, "Story")).toBeVisible();
    return (await quoteView(api, quote)).quotation;
  };

  const first = await test.step("the owner quotes", async () => {
    await logIn(page, api.shop, `/app/quotes/${quote.id}`);
    await page.getByRole("link", { name: "Write a quotation" }).click();
    await page.getByRole("button", { name: /^Change knob/ }).click();
    await page.getByLabel("Price each").fill("65,50");
    await page.getByRole("combobox", { name: "Material" }).click();
    await page.getByRole("option", { name: "PETG" }).click();
    await confirm(page, "Done");
    await press(page, "Design time");
    await page.getByLabel("Price each").fill("350");
    await confirm(page, "Done");
    await page.getByLabel("Deposit").fill("50%");
    await expectNoSidewaysScroll(page);
    return send();
  });

  const second =
    await test.step("the customer asks for a change, and the owner revises", async () => {
      await visit(page, first.url);
      await expect(page.getByRole("list", { name: "Lines" })).toContainText(
        /knobBlue PETG.*80 × R 65.50R 5 240.00/,
      );
      await expectSoundPage(page);
      await press(page, "Ask for a change");
      await page.getByLabel("Your message").fill("Please add a lid.");
      await page
        .getByLabel("New files")
        .setInputFiles(aFile("lid.stl", binaryStl(box([30, 30, 3]))));
      await expect(page.getByText("File uploaded successfully")).toBeVisible();
      await press(page, "Send");
      await expect(main).toContainText("We have your message.");

      await page.goto(`/app/quotes/${quote.id}`);
      await expect(section(page, "Story")).toContainText(
        /You sent Q-.*Please add a lid.*With lid.stl/,
      );
      await page.getByRole("link", { name: "Revise" }).click();
      await expect(section(page, "Items")).toContainText("lid");
      return send();
    });

  const order = await test.step("the customer accepts from the old link", async () => {
    await visit(page, first.url);
    await page.getByRole("link", { name: "See the latest offer" }).click();
    await page.getByRole("link", { name: "Accept quotation" }).click();
    await expect(page.getByLabel("Email")).toHaveValue(quote.email);
    await page.getByText("Buying for a company?").click();
    await checkout.fill(COMPANY_FIELDS);
    await expectSoundPage(page);
    await press(page, "Continue to Shipping");
    await checkout.chooseShipping("Free Collection");
    await press(page, "Continue to Review");
    await page.getByRole("radio", { name: "Bank transfer" }).check();
    await checkout.agree();
    await page.getByRole("button", { name: "Accept & Pay" }).click();
    await expect(section(page, "Payment")).toContainText("Awaiting your deposit");
    return { reference: REFERENCE.exec(await main.innerText())![0] };
  });

  await test.step("the deposit comes, and it is printed", async () => {
    await importStatement(api, aCsvStatement([[order.reference, second.deposit]]));
    await expect(section(page, "Payment")).toContainText("Deposit received");
    const jobs = await jobsOf(api, order);
    expect(jobs).toHaveLength(5);
    for (const job of jobs) await ok(mark(api, job, "printed", job.units));

    await page.goto("/app/today");
    await section(page, "Balances due").getByRole("link", { name: order.reference }).click();
    await unfold(page, "Status");
    await press(section(page, "Status"), "Packed");
    await expect(page.getByText("Order status updated to: Packed")).toBeVisible();
    await press(section(page, "Status"), "Ready for collection");
    await expect(page.getByRole("alertdialog")).toContainText("still owes the balance");
    await confirm(page, "Cancel");
  });

  await test.step("the quotation's link leads to the balance", async () => {
    await visit(page, second.url);
    await page.getByRole("link", { name: "View your order" }).click();
    await expect(section(page, "Payment")).toContainText("The balance is due");
    await press(page, "Pay by card or instant EFT instead");
    await page.waitForURL(/practice/);
    await page.getByRole("button", { name: /^Pay/ }).click();
    await expect(section(page, "Payment")).toContainText("paid in full");
  });

  const [invoice, ...others] = await invoicesOf(api, order);
  const received = (await bookRows(api, order)).reduce((sum, row) => sum + Number(row.Received), 0);
  expect([invoice.total, others, Number(received.toFixed(2))]).toEqual([
    second.total,
    [],
    second.total,
  ]);
  expect(await pdfText(await downloadPdf(api, invoice))).toContain(COMPANY.order_number);
  await expect
    .poll(() => medusaOrder(api, order))
    .toMatchObject({ total: second.total, payment_status: "captured" });
});

test("a quotation for a phone call is revised while it is being accepted, and its deposit is paid at PayFast", async ({
  page,
  api,
  checkout,
  faults,
}) => {
  faults.allow(/409.*accept/);
  await logIn(page, api.shop, "/app/quotes");
  await press(page, "New quotation");
  await page.getByLabel("Name").fill("Sipho Example");
  await confirm(page, "Next");
  await press(page, "Add a line");
  await page.getByLabel("What it is").fill("Bracket");
  await page.getByLabel("Price each").fill("400");
  await confirm(page, "Add it");
  await press(page, "Save");
  const link = await page.getByRole("link", { name: "View page" }).getAttribute("href");
  const quote = { id: page.url().split("/").at(-1)! };
  const review = async () => {
    await page.getByRole("link", { name: "Accept quotation" }).click();
    await checkout.enterCustomer();
    await checkout.chooseShipping("Free Collection");
    await press(page, "Continue to Review");
    await checkout.agree();
  };

  await visit(page, link!);
  await review();
  await aQuotation(api, { lines: [KNOBS], deposit_percent: 25 }, quote);
  await page.getByRole("button", { name: "Accept & Pay R 400.00" }).click();
  await page.getByRole("link", { name: "See the latest offer" }).click();
  await review();
  await page.getByRole("button", { name: "Accept & Pay R 1 500.00" }).click();
  await page.waitForURL(/practice/);
  await page.getByRole("button", { name: /^Pay/ }).click();

  await expect(section(page, "Payment")).toContainText(/Deposit received.*R 4 500.00/);
});

test("an expired quotation says so, and asks for a new one", async ({ page, api }) => {
  const quotation = await aQuotation(api);
  await endValidity(api, quotation, -1);
  await visit(page, quotation.url);

  await expect(page.getByRole("main")).toContainText("This quotation expired on");
  await expect(page.getByRole("link", { name: "Accept quotation" })).toBeHidden();
  await press(page, "Ask for a new quotation");
  await press(page, "Send");

  await expect(page.getByRole("main")).toContainText("We have your message.");
  expect((await quoteView(api, quotation)).status).toBe("new");
});

test("checkout keeps the company's fields folded away, and checks them once they are used", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  await productPage.addToCart(await aProduct(api));
  await visit(page, "/checkout");
  await expect(page.getByLabel("Company Address")).toBeHidden();
  await page.getByText("Buying for a company?").click();
  await checkout.fill({ Company: COMPANY.name });
  await checkout.enterCustomer();
  await expect(page.getByLabel("Company Address")).toBeFocused();

  await checkout.fill(COMPANY_FIELDS);
  const reference = await checkout.review();
  await checkout.placeForTransfer();

  expect((await ownerView(api, { reference })).company).toEqual(COMPANY);
});
