import type { Locator, Page } from "@playwright/test";
import { aProduct, connect, ok, placeOrder, singles, unique } from "../builders/index.ts";
import { aPhonePhoto } from "../builders/photo.ts";
import { sharedShop } from "../shop/index.ts";
import { expect, test, visit } from "./fixtures/test.ts";
import { expectNoSidewaysScroll, logIn, menu } from "./owner.ts";

const COLORS = ["Black", "White", "Red", "Blue", "Green"];
const SETTINGS = "/admin/shop/settings";

const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
const field = (page: Page, label: string) =>
  page.getByRole("textbox", { name: label, exact: true });

async function save(page: Page, toast: string) {
  await button(page, "Save").click();
  await expect(page.getByText(toast)).toBeVisible();
}

async function openSettings(page: Page) {
  await menu(page, "More").click();
  await page.getByRole("link", { name: "Shop settings" }).click();
}

test.afterEach(async () => {
  const api = await connect(await sharedShop());
  await ok(api.admin.post(SETTINGS, { free_shipping_from: 650 }));
});

for (const width of [390, 1280]) {
  test(
    `at ${width} px the owner adds a product, sells a mixed pack and moves the threshold`,
    { tag: width === 390 ? [] : "@slow" },
    async ({ context, page: shopper, productPage, checkout }) => {
      const shop = await sharedShop();
      const word = unique();
      const title = `Desk dragon ${word}`;
      const photo = { name: "IMG_0001.jpg", mimeType: "image/jpeg", buffer: await aPhonePhoto() };
      expect(photo.buffer.length).toBeGreaterThan(5 * 1024 * 1024);
      const owner = await context.newPage();
      for (const page of [owner, shopper]) await page.setViewportSize({ width, height: 844 });
      await logIn(owner, shop, "/app/shop-products");

      await test.step("one form, in at most 15 taps", async () => {
        let taps = 0;
        const tap = (target: Locator) => (taps++, target.click());
        await tap(owner.getByRole("link", { name: "Add product" }));
        // Text goes wherever the cursor is, so every move between fields has to be a tap.
        await expect(field(owner, "Name")).toBeFocused();
        await owner.keyboard.insertText(title);
        await tap(field(owner, "Price (R)"));
        await owner.keyboard.type("99.50");
        await tap(field(owner, "Stock"));
        await owner.keyboard.type("10");
        const picker = owner.waitForEvent("filechooser");
        await tap(button(owner, "Add photos"));
        taps += 2; // The photo, and Done, in the phone's own picker.
        await (await picker).setFiles(photo);
        await expect(button(owner, "Remove picture 1")).toBeVisible();
        for (const color of COLORS) await tap(button(owner, color));
        await tap(button(owner, "Add bundle"));
        await expect(field(owner, "Bundle price (R)")).toBeFocused();
        await owner.keyboard.type("270");
        await expect(owner.getByText("R 90.00 each, 9.5% off")).toBeVisible();
        await expectNoSidewaysScroll(owner);
        await tap(button(owner, "Save"));
        await expect(owner.getByText("Product added")).toBeVisible();
        expect(taps).toBeLessThanOrEqual(15);
      });

      const product = { handle: `desk-dragon-${word}` };
      await test.step("a mixed pack takes three from stock", async () => {
        // A tab in the background draws one frame a second, and every click waits for two.
        await shopper.bringToFront();
        await productPage.addToCart(product, { bundle: "3-pack", colors: ["Red", "Red", "Blue"] });
        const picture = shopper.getByRole("main").getByRole("img", { name: title }).first();
        await expect
          .poll(() =>
            picture.evaluate((img: HTMLImageElement) => img.naturalHeight / img.naturalWidth),
          )
          .toBeCloseTo(4 / 3, 1);
        await checkout.review();
        await checkout.placeForTransfer();

        await owner.getByRole("searchbox", { name: "Search products" }).fill(word);
        await expect(owner.getByRole("row", { name: title })).toContainText(/R 99\.50.*7 in stock/);
        await expectNoSidewaysScroll(owner);
      });

      await test.step("banner, cart and both courier prices follow the threshold", async () => {
        await productPage.addToCart(product, { quantity: 2 });
        await visit(shopper, "/cart");
        await expect(shopper.getByText("Add R 451.00 more for FREE SHIPPING!")).toBeVisible();

        await owner.bringToFront();
        await openSettings(owner);
        await field(owner, "Free shipping from (R)").fill("199,00");
        await save(owner, "Settings saved");
        await expectNoSidewaysScroll(owner);

        await shopper.bringToFront();
        await visit(shopper, "/cart");
        await expect(shopper.getByText("Free shipping on orders over R 199.00")).toBeVisible();
        await expect(shopper.getByText("Your order ships free.")).toBeVisible();
        await visit(shopper, "/checkout");
        await checkout.enterCustomer();
        for (const method of ["Locker to Locker", "Locker to Door"]) {
          await expect(
            shopper.getByRole("radio", { name: new RegExp(`${method}.*FREE`) }),
          ).toBeVisible();
        }
      });
    },
  );
}

test("the owner keeps a product up to date from a phone", async ({ page }) => {
  const shop = await sharedShop();
  const api = await connect(shop);
  const product = await aProduct(api);
  const { title } = product;
  const saved = async () => (await ok(api.admin.get(`/admin/shop/products/${product.id}`))).product;
  const category = `Shelf ${unique()}`;
  async function addPictureByUrl() {
    await button(page, "From a URL").click();
    await field(page, "Image URL").fill(`${shop.env.PICTURE_PRIVATE_ORIGINS}/picture.png`);
    await page.keyboard.press("Enter");
    await expect(field(page, "Image URL")).toBeHidden();
  }
  async function open(name: string) {
    const tab = page.getByRole("navigation", { name: "Products" }).getByRole("link", { name });
    await tab.click();
    // Until then the last tab's search box and links are still there.
    await expect(tab).toHaveAttribute("aria-current", "page");
  }
  const find = () => page.getByRole("searchbox", { name: "Search products" }).fill(title);
  await logIn(page, shop, `/app/shop-products/${product.id}`);

  await test.step("mistakes are named, and a sale made while the form is open is kept", async () => {
    await field(page, "Name").fill("ab");
    await field(page, "Price (R)").fill("-5");
    await field(page, "Stock").fill("1.5");
    await page.locator("input[type=file]").setInputFiles({
      name: "IMG_2.HEIC",
      mimeType: "image/heic",
      buffer: Buffer.from("\0\0\0\x18ftypheic"),
    });
    await button(page, "Save").click();
    await expect(page.getByRole("main").getByRole("alert")).toHaveText([
      "Product name must be at least 3 characters.",
      "Price must be a positive number.",
      "Stock must be a non-negative integer.",
      /IMG_2.HEIC: This is a HEIC photo/,
    ]);
    await page.getByRole("link", { name: "Cancel" }).click();
    await button(page, "Keep editing").click();

    await field(page, "Name").fill(title);
    await field(page, "Price (R)").fill("R1 299,00");
    await field(page, "Stock").fill("15");
    await addPictureByUrl();
    await addPictureByUrl();
    const second = await page.getByRole("listitem").locator("img").last().getAttribute("src");
    await button(page, "Move picture 2 earlier").click();
    await placeOrder(api, { items: [singles(product, 2)] });
    await save(page, "Product updated");
    const { price, stock, images } = await saved();
    expect([price, stock, images.length]).toEqual([1299, 13, 2]);
    expect(second).toContain(images[0].url.split("/").at(-1));
  });

  await test.step("a variant is added and deleted", async () => {
    await open("Variants");
    await find();
    await page.getByRole("link", { name: title }).click();
    await button(page, "Add variant").click();
    await field(page, "Units").fill("2");
    await field(page, "Bundle price (R)").fill("1948.50");
    await save(page, "Variant created successfully");
    await expect(page.getByRole("row", { name: "2-pack" })).toContainText("25.0%");
    await expectNoSidewaysScroll(page);
    await button(page, "Delete 2-pack").click();
    await button(page.getByRole("alertdialog"), "Delete").click();
    await expect(page.getByText("No variants yet")).toBeVisible();
  });

  await test.step("a category is added, ticked and deleted", async () => {
    await open("Categories");
    await button(page, "Add New Category").click();
    await field(page, "Category Name").fill(category);
    await addPictureByUrl();
    await save(page, "Category added");
    await open("Matrix");
    await find();
    await page.getByRole("checkbox", { name: `${title} in ${category}` }).click();
    await expect(page.getByText("Product added to category successfully")).toBeVisible();
    expect((await saved()).categories).toMatchObject([
      { name: category, image_url: expect.stringContaining("/media/") },
    ]);
    await expectNoSidewaysScroll(page);
    await open("Categories");
    await button(page, `Delete ${category}`).click();
    await button(page.getByRole("alertdialog"), "Delete").click();
    await expect(page.getByText("Category deleted")).toBeVisible();
  });

  await test.step("it is starred and deleted", async () => {
    await open("Products");
    await find();
    await button(page, `Star ${title}`).click();
    await expect.poll(saved).toMatchObject({ starred: true, categories: [], bundles: [] });
    await button(page, `Delete ${title}`).click();
    await button(page.getByRole("alertdialog"), "Delete").click();
    await expect(page.getByText("No products found")).toBeVisible();
  });

  await test.step("bank details ask for the password", async () => {
    await openSettings(page);
    await field(page, "Account number").fill("1234 567 890");
    await page.getByLabel("Your password").fill("not this one");
    await button(page, "Save").click();
    await expect(page.getByRole("main").getByRole("alert")).toHaveText(
      "That is not your password.",
    );
    await button(page, "Discard").click();
    await expect(field(page, "Account number")).toHaveValue("0000000000");
  });
});
