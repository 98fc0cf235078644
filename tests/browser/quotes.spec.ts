import type { Locator, Page } from "@playwright/test";
import sharp from "sharp";
import { ok, unique } from "../builders/index.ts";
import { anUpload, aQuote, quoteEmails } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { cube } from "../models/shapes.ts";
import { stepBox } from "../models/step.ts";
import { aFile } from "./fixtures/files.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { logIn, menu } from "./owner.ts";

async function fillIn(page: Page, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields)) {
    await page.getByRole("textbox", { name }).fill(text);
  }
}

/** The strongest of red, green and blue at the middle of a drawing, if one stands out. */
async function colorOf(drawing: Locator) {
  const picture = sharp(await drawing.screenshot()).resize(9, 9);
  const pixel = [...(await picture.removeAlpha().raw().toBuffer()).subarray(120, 123)];
  const [most, next] = pixel.toSorted((a, b) => b - a);
  return most - next > 30 ? ["red", "green", "blue"][pixel.indexOf(most)] : "none";
}

test("a model goes from upload and estimate to a price, a payment and tracking", async ({
  page,
  api,
  checkout,
}) => {
  const name = `Thandi ${unique()}`;
  const main = page.getByRole("main");
  await visit(page, "/contact?service=prototyping");
  await expect(page.getByLabel("Service", { exact: true })).toHaveValue("prototyping");
  await page.getByLabel("Upload files").setInputFiles(aFile("spacer.stl", binaryStl(cube(2))));

  const estimate = page.getByRole("status", { name: "Estimate" });
  await expect(estimate).toContainText("2 × 2 × 2 mm");
  await expect(main).toContainText("If it was drawn in inches");
  await page.getByLabel("Unit").selectOption("inches");
  await page.getByLabel("Scale").fill("150");
  await page.getByLabel("Material").selectOption("PETG");
  await page.getByLabel("Colour").selectOption("Blue");
  await page.getByRole("button", { name: "Increase quantity" }).click();
  await expect(estimate).toContainText(/Estimate for 2.*76.2 × 76.2 × 76.2 mm.*Fits our printer/);
  await expect(estimate).toHaveAttribute("aria-busy", "false");
  const price = /R ([\d.]+)/.exec(await estimate.innerText())![1];
  await expect
    .poll(() => colorOf(page.getByRole("img", { name: "spacer.stl in 3D" })))
    .toBe("blue");
  await expectSoundPage(page);

  await fillIn(page, { Name: name, Email: "thandi@example.com", Message: "Two spacers, please." });
  await page.getByRole("button", { name: "Submit Request" }).click();
  await expect(page.getByText("Quote Request Submitted!")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Name" })).toBeEmpty();
  await expect(estimate).toBeHidden();

  await logIn(page, api.shop);
  await expect(page.getByRole("region", { name: "Quotes waiting" })).toBeVisible();
  await menu(page, "Quotes").click();
  await page.getByRole("link", { name }).click();
  await expect(main).toContainText("2 × Blue PETG, 15% infill, at 150%, drawn in inches");
  await expect
    .poll(() => colorOf(page.getByRole("img", { name: "spacer.stl in 3D" })))
    .toBe("blue");
  await page.getByRole("button", { name: "Send a price" }).click();
  await expect(page.getByLabel("Price (R)")).toHaveValue(price);
  await page.getByLabel("Price (R)").fill("399,50");
  await page.getByRole("button", { name: "Send quote" }).click();
  await expect(page.getByRole("region", { name: "Your quote" })).toContainText("R 399.50");

  const id = page.url().split("/").at(-1)!;
  const [link] = /http\S+\/custom-print\/\S+/.exec((await quoteEmails(api, { id })).at(-1).text)!;
  await visit(page, link);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("spacer");
  await page.getByRole("button", { name: "Add to Cart" }).click();
  const reference = await checkout.review();
  expect((await checkout.placeForPayfast()).get("amount")).toBe("399.50");
  await page.getByRole("button", { name: /^Pay/ }).click();
  await expect(page).toHaveURL(/order-confirmation/);

  await visit(page, `/track/${reference}`);
  for (const text of ["spacer", "R 399.50", "PaymentPaid"]) await expect(main).toContainText(text);
  expect((await ok(api.admin.get(`/admin/shop/quotes/${id}`))).quote.status).toBe("paid");
});

test("with no WebGL, a reload, a bad file and a lost connection, the request still gets through", async ({
  page,
  api,
  faults,
}) => {
  faults.allow(/store\/(uploads|quotes)/);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit(page, "/contact");
  const main = page.getByRole("main");
  const submit = page.getByRole("button", { name: "Submit Request" });
  await submit.click();
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await fillIn(page, { Message: "Typed before a reload." });
  await visit(page, "/contact");
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue(
    "Typed before a reload.",
  );

  await page.route("**/store/uploads", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Upload files").setInputFiles(aFile("cube.stl", binaryStl(cube(300))));
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(main).toContainText("This browser can't show the model in 3D.");
  await expect(main).toContainText("Too big for our printer");

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["ISO-10303-21;"], "hinge.step"));
    dropped.items.add(new File([], "empty.stl"));
    return dropped;
  });
  await page.getByLabel("Upload files").dispatchEvent("drop", { dataTransfer });
  await expect(main).toContainText("we will price it by hand");
  await expect(main.getByRole("alert")).toContainText("The file is empty.");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "View file" }).last().click();
  expect((await download).suggestedFilename()).toBe("hinge.step");

  const email = `${unique()}@example.com`;
  await fillIn(page, { Name: "Sipho", Email: email, Phone: "082 12", Message: "A hinge." });
  await submit.click();
  await expect(page.getByText("empty.stl was not uploaded")).toBeVisible();
  await page.getByRole("button", { name: "Remove empty.stl" }).click();
  await submit.click();
  await expect(page.getByRole("textbox", { name: "Phone" })).toBeFocused();
  await expect(main).toContainText("Enter a phone number such as");
  await fillIn(page, { Phone: "082 123 4567" });

  // The shop takes the request, and its answer is lost.
  await page.route("**/store/quotes", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await submit.click();
  await expect(main.getByRole("alert")).toContainText("We could not reach the shop.");
  await submit.click();
  await expect(page.getByText("Quote Request Submitted!")).toBeVisible();
  expect((await ok(api.admin.get(`/admin/shop/quotes?q=${email}`))).quotes).toMatchObject([
    { message: "A hinge.", files: [{ name: "cube.stl" }, { name: "hinge.step" }] },
  ]);
});

test("the owner changes the rates, sends a price by WhatsApp, declines and deletes", async ({
  page,
  context,
  api,
  faults,
}) => {
  faults.allow(/wa\.me/);
  await context.route("https://wa.me/**", (route) => route.fulfill({ body: "A chat" }));
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  const { estimator } = await ok(api.admin.get("/admin/shop/estimator"));
  let quote;
  try {
    await logIn(page, api.shop, "/app/quotes/estimator");
    await page.getByLabel("Minimum (R)").fill("1 250,50");
    await press("Add a material");
    await page.getByLabel("Name").last().fill("pla");
    await page.getByLabel("Per gram (R)").last().fill("2");
    await press("Save");
    await expect(page.getByText("Give each material a name of its own.")).toBeVisible();
    await page.getByLabel("Name").last().fill("Nylon");
    await press("Save");
    await expect(page.getByText("Settings saved")).toBeVisible();
    const uploads = [{ id: (await anUpload(api, "hook.pdf", "%PDF-1.7")).id, material: "nylon" }];
    expect((await anUpload(api)).estimate.price).toBe(1250.5);
    quote = await aQuote(api, { phone: "082 000 0002", uploads });
  } finally {
    await ok(api.admin.post("/admin/shop/estimator", estimator));
  }

  await page.getByRole("link", { name: "Quotes" }).last().click();
  await page.getByRole("searchbox").fill(quote.email);
  await expect(page.getByText("1 to 1 of 1")).toBeVisible();
  await page.getByRole("link", { name: quote.name }).click();
  await press("Send a price");
  await page.getByLabel("Price (R)").fill("80");
  await page.getByRole("switch", { name: "E-mail the link" }).click();
  await page.getByRole("switch", { name: "Open WhatsApp" }).click();
  const [chat] = await Promise.all([context.waitForEvent("page"), press("Send quote")]);
  await chat.waitForURL("https://wa.me/27820000002?*");
  expect(new URL(chat.url()).searchParams.get("text")).toMatch(/R 80\.00.*custom-print\/\d+\?key=/);
  await chat.close();

  await press("Decline");
  await page.getByLabel("Reason").fill("Out of nylon.");
  await press("Decline");
  await expect(page.getByText("Declined", { exact: true })).toBeVisible();
  expect((await quoteEmails(api, quote)).slice(2)).toMatchObject([
    { text: expect.stringContaining("Out of nylon.") },
  ]);

  await press("Delete request");
  await press("Delete");
  await expect(page).toHaveURL(/\/app\/quotes$/);
  expect((await api.admin.get(`/admin/shop/quotes/${quote.id}`)).status).toBe(404);
});

test("a STEP file is drawn from the server's mesh, turned, and priced by quality", async ({
  page,
}) => {
  await visit(page, "/contact");
  await page.getByLabel("Upload files").setInputFiles(aFile("post.step", stepBox([20, 30, 120])));
  const estimate = page.getByRole("status", { name: "Estimate" });
  await expect(estimate).toContainText("turned to print better");
  await page.getByLabel("Colour").selectOption("Green");
  await expect
    .poll(() => colorOf(page.getByRole("img", { name: "post.step in 3D" })))
    .toBe("green");
  const standard = await estimate.innerText();
  await page.getByLabel("Quality").selectOption("strong");
  await expect(page.getByLabel("Infill")).toHaveValue("40");
  await expect(estimate).not.toHaveText(standard, { useInnerText: true });
});
