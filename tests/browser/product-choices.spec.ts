import { aPhonePhoto } from "../builders/photo.ts";
import { aPicture } from "../builders/pictures.ts";
import { aProduct, aShelfProduct, ownerView, THREE_PACK } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

test("a shopper personalises two keyrings, and sees each answer through to the order", async ({
  api,
  page,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api, {
    questions: [
      { label: "Name", kind: "text", required: true, max_length: 8 },
      { label: "Font", kind: "choice", choices: ["Bold", "Script"], price: 15 },
      { label: "Photo", kind: "picture" },
    ],
  });
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  const echo = page.getByRole("region", { name: "Your answers" });
  await visit(page, `/products?q=${encodeURIComponent(product.title)}`);
  await page.getByRole("link", { name: `Add to Cart: ${product.title}` }).click();

  await productPage.addButton.click();
  await expect(name).toHaveAccessibleDescription('"Name" needs an answer.');
  await name.fill("Annabelle");
  await expect(name).toHaveAccessibleDescription(/at most 8 characters, and this has 9/);
  await name.fill("<b>Zoë👩‍👩‍👧");
  await expect(name).toHaveAccessibleDescription("7 of 8 characters");
  await page.getByLabel("Font").selectOption("Script");
  const photo = await aPhonePhoto();
  const sent = page.waitForResponse("**/store/uploads");
  await page
    .getByLabel("Photo")
    .setInputFiles({ name: "Ouma.jpeg", mimeType: "image/jpeg", buffer: photo });
  expect((await (await sent).json()).upload.bytes).toBeLessThan(photo.length / 4);
  await expect(echo).toContainText("Name: <b>Zoë👩‍👩‍👧Font: ScriptPhoto: Ouma.jpg");
  await expectSoundPage(page);
  await productPage.addButton.click();
  await name.fill("שלום");
  await productPage.addButton.click();

  await visit(page, "/cart");
  await expect(page.getByRole("list", { name: "Items" }).getByRole("listitem")).toHaveText([
    /Name: <b>Zoë.*change of mind.*R 115\.00 each/,
    /Name: שלום.*R 100\.00 each/,
  ]);
  const reference = await checkout.review();
  await expect(page.getByText("Name: שלום").filter({ visible: true })).toBeVisible();
  await checkout.placeForTransfer();
  const { items } = await ownerView(api, { reference });
  expect(items.map(({ answers }) => answers.map(({ value }) => value))).toEqual([
    ["<b>Zoë👩‍👩‍👧", "Script", "Ouma.jpg"],
    ["שלום"],
  ]);
});

test("a size is in the address, the shelf shows what is left, and a colour shows its picture", async ({
  api,
  page,
  productPage,
}) => {
  const product = await aShelfProduct(api, {
    ...{ print_more: true, lead_days: 9, bundles: undefined },
    images: [{ url: await aPicture(api) }, { url: await aPicture(api), color: "Blue" }],
    sizes: [
      { title: "Small" },
      { title: "Large", price: 250, shelf: { Blue: 1 }, bundles: [THREE_PACK] },
    ],
  });
  const radio = (name) => page.getByRole("radio", { name });
  const dispatch = () => page.locator("time").getAttribute("datetime");
  await visit(page, `/products/${product.handle}`);
  await expect(radio("Red 2 left")).toBeChecked();
  const fromShelf = await dispatch();

  await radio("Blue 5 left").check();
  await expect(page.getByRole("button", { name: "Show picture 2" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await radio("Large").check();
  await expect(page).toHaveURL(new RegExp(`variant=${product.sizes[1].variant_id}`));
  await expect(radio("Blue 1 left")).toBeChecked();
  await productPage.choose({ quantity: 3 });
  await expect(page.getByText("1 from the shelf, and we print the other 2.")).toBeVisible();
  expect((await dispatch())! > fromShelf!).toBe(true);
  await expectSoundPage(page);

  await productPage.addButton.click();
  await visit(page, "/cart");
  await expect(page.getByRole("list", { name: "Items" })).toContainText(/\(Large\)Blue.*R 750\.00/);
});
