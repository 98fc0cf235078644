import { ok, unique } from "../builders/index.ts";
import { binaryStl } from "../models/files.ts";
import { box, TABLE } from "../models/shapes.ts";
import { stepBox } from "../models/step.ts";
import { aFile } from "./fixtures/files.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { confirm, logIn, press } from "./owner.ts";

test("two files, one of them STEP, become a paid order and two jobs", async ({
  page,
  api,
  checkout,
}) => {
  const [stl, step] = [`table-${unique()}.stl`, `spacer-${unique()}.step`];
  const row = (name: string) => page.getByRole("listitem", { name });
  const price = page.getByRole("region", { name: "Your price" });
  expect(page.viewportSize()!.width).toBe(390);
  await visit(page, "/");
  await page.getByRole("link", { name: "See its price and order now" }).click();

  await page
    .getByLabel("Your 3D files")
    .setInputFiles([aFile(stl, binaryStl(TABLE)), aFile(step, stepBox([40, 30, 20]))]);
  await expect(row(step)).toContainText("40 × 30 × 20 mm", { timeout: 30_000 });
  await page
    .getByRole("group", { name: "For all parts" })
    .getByLabel("Colour")
    .selectOption("Blue");
  await row(step).getByText("Change this part only").click();
  await row(step).getByLabel("Material").selectOption("PETG");
  await row(stl).getByRole("button", { name: "Increase quantity" }).click();
  await page.reload();

  await expect(row(step)).toContainText("Blue PETG, standard quality");
  await expect(row(stl)).toContainText(/Blue PLA.* each/);
  await expect(price).toContainText(/Total.*10 sets/);
  await expect
    .poll(() =>
      row(step)
        .locator("img")
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  await expectSoundPage(page);
  const total = /Total\s+R\s([\d.]+)/.exec(await price.innerText())![1];
  await press(price, "Add to Cart");
  await expect(price).toContainText("Please tick the box first.");
  await price.getByRole("checkbox", { name: "I have the right" }).check();
  await press(price, "Add to Cart");

  await expect(page.getByRole("list", { name: "Items" })).toContainText("Set-up for your parts");
  const reference = await checkout.review();
  expect((await checkout.placeForPayfast()).get("amount")).toBe(total);
  await page.getByRole("button", { name: /^Pay/ }).click();
  await expect(page).toHaveURL(/order-confirmation/);

  await logIn(page, api.shop, "/app/print-queue");
  const job = (name: string) => page.getByRole("listitem").filter({ hasText: name });
  await expect(job(stl)).toContainText(/turned.*0 of 2 done.*Turned as priced/);
  await expect(job(step)).toContainText(/0 of 1 done/);

  await job(step).getByText(reference).click();
  await page.getByRole("button", { name: "Real grams and time" }).first().click();
  await page.getByLabel("Grams").fill("9,5");
  await confirm(page, "Save");
  await expect(page.getByRole("button", { name: "Really 9.5 g" })).toBeVisible();
});

test("a part that does not fit sends a request from the same page, with everything filled in", async ({
  page,
  api,
}) => {
  const name = `Thandi ${unique()}`;
  const price = page.getByRole("region", { name: "Your price" });
  await visit(page, "/order-now");
  await page
    .getByLabel("Your 3D files")
    .setInputFiles(aFile("beam.stl", binaryStl(box([900, 20, 20]))));
  await page
    .getByRole("group", { name: "For all parts" })
    .getByLabel("Quality")
    .selectOption("strong");

  await expect(price).toContainText("See the note on beam.stl");
  await price.getByLabel("Name").fill(name);
  await price.getByLabel("Email").fill("thandi@example.com");
  await expect(price).toHaveAttribute("aria-busy", "false");
  await expectSoundPage(page);
  await press(price, "Request a Quote");

  await expect(page.getByText("We have your request.")).toBeVisible();
  const { quotes } = await ok(api.admin.get(`/admin/shop/quotes?q=${name}`));
  expect(quotes).toMatchObject([
    { files: [{ name: "beam.stl", quality: "strong", infill: 40, orient: "auto" }] },
  ]);
});
