import { aGalleryModel, aModelNumber, GALLERY } from "../builders/gallery.ts";
import { ok, unique } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const cardOf = (page, title: string) => page.getByRole("listitem").filter({ hasText: title });

test("two browsers see an edit live, and the models stay where they are", async ({
  api,
  page,
  browser,
}) => {
  const model = await aGalleryModel(api);
  const other = await browser.newPage();
  for (const tab of [page, other]) await visit(tab, `${api.shop.url}/featured`);
  const titles = page.getByRole("tabpanel").getByRole("heading");
  const before = await titles.allTextContents();

  const title = `Edited ${unique()}`;
  await ok(api.admin.post(`${GALLERY}/${model.id}`, { title, likes: 12345 }));
  for (const tab of [page, other]) await expect(cardOf(tab, title)).toContainText("12 345 likes");
  await expect(titles).toHaveText(before.with(before.indexOf(model.title), title));

  await ok(api.admin.delete(`${GALLERY}/${model.id}`));
  for (const tab of [page, other]) await expect(cardOf(tab, title)).toHaveCount(0);
  await other.close();
});

test("a shopper finds a model under its platform, copies its link and asks for a quote", async ({
  api,
  page,
  faults,
}) => {
  const link = `https://www.printables.com/model/${aModelNumber()}`;
  const image_url = "/media/gone.webp";
  const model = await aGalleryModel(api, {
    link,
    image_url,
    platform: "printables",
    licence: "CC-BY-NC",
  });
  const card = cardOf(page, model.title);
  const email = `${unique()}@example.com`;
  faults.allow(/404.*gone\.webp|400.*\/store\/quotes/);

  await visit(page, "/featured?platform=thingiverse");
  await expect(card).toHaveCount(0);
  await page.getByRole("tab", { name: "Printables" }).click();
  await card.getByRole("button", { name: "Copy Link" }).click();
  await expect(page.getByText("Link copied!")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(card).toContainText("Image unavailable");
  await expect(card).toContainText("by Jo ExampleLicence: CC-BY-NC");
  await expect(card.getByRole("link", { name: "View" })).toHaveAttribute("href", link);

  await card.getByRole("button", { name: "Get a Free Quote" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("Thandi Example");
  await page.getByRole("button", { name: "Send Request" }).click();
  await expect(page.getByRole("dialog").getByLabel("Email")).toBeFocused();
  await expectSoundPage(page);
  await page.keyboard.type(email);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Quote request sent!")).toBeVisible();

  const { quotes } = await ok(api.admin.get(`/admin/shop/quotes?q=${email}`));
  expect(quotes[0]).toMatchObject({
    email,
    gallery_model: { title: model.title, link },
    licence_warning: expect.stringContaining("does not allow selling"),
  });
  await ok(api.admin.delete(`${GALLERY}/${model.id}`));
});

test("a request for a model that is deleted meanwhile still arrives", async ({
  api,
  page,
  faults,
}) => {
  const model = await aGalleryModel(api);
  const email = `${unique()}@example.com`;
  faults.allow(/40[04].*\/store\/quotes/);
  await visit(page, "/featured");
  await cardOf(page, model.title).getByRole("button", { name: "Get a Free Quote" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("Thandi Example");
  await page.getByRole("dialog").getByLabel("Email").fill(email);

  await ok(api.admin.delete(`${GALLERY}/${model.id}`));
  await page.getByRole("button", { name: "Send Request" }).click();

  await expect(page.getByText("Quote request sent!")).toBeVisible();
  const { quotes } = await ok(api.admin.get(`/admin/shop/quotes?q=${email}`));
  expect(quotes[0].message).toBe(`${model.title}\n${model.link}`);
});

test("skeletons show while it loads, and a failure is not hidden by samples", async ({
  page,
  faults,
}) => {
  const asked = Promise.withResolvers<void>();
  faults.allow(/429.*\/store\/gallery/);
  await visit(page, "/about");
  await page.route("**/store/gallery", async (route) => {
    await asked.promise;
    await route.fulfill({ status: 429, json: { message: "Too many tries." } });
  });

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Featured" }).filter({ visible: true }).first().click();
  await expect(page.getByRole("status", { name: "Loading models" }).locator("> *")).toHaveCount(6);
  asked.resolve();
  await expect(page.getByRole("alert")).toContainText("Error loading models");

  await page.unrouteAll();
  await page.getByRole("button", { name: "Refresh" }).click();
  await expect(cardOf(page, "Sample rocket")).toBeVisible();
});
