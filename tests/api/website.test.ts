import { afterEach, expect, test } from "vitest";
import { anInvoicedOrder, downloadPdf } from "../builders/books.ts";
import { connect, ok } from "../builders/index.ts";
import { allSent } from "../builders/messages.ts";
import { aPicture } from "../builders/pictures.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const save = (body: object) => api.admin.post("/admin/shop/website", body);
const page = async (path: string) => (await api.store.get(path)).text;

afterEach(async () => {
  const { website } = await ok(api.admin.get("/admin/shop/website"));
  await ok(save(Object.fromEntries(Object.keys(website).map((name) => [name, null]))));
});

test("the owner's words show at once, as text, and each can be put back", async () => {
  const fields = {
    announcement: "/cart",
    hero_title: "/",
    reason_2_text: "/",
    about_story: "/about",
    design_points: "/services",
  };
  const typed = (name: string) => `</script><b onclick="x()">${name}`;
  await Promise.all(Object.keys(fields).map((name) => ok(save({ [name]: typed(name) }))));
  for (const [name, path] of Object.entries(fields)) {
    const html = await page(path);
    expect(html).toContain(`&lt;/script&gt;&lt;b onclick=&quot;x()&quot;&gt;${name}`);
    expect(html).not.toContain("<b onclick");
  }

  await ok(save({ hero_title: null, reason_1_title: "", instagram: " instagram.com/example" }));
  const home = await page("/");
  expect(
    [
      "Your ideas, made",
      "reason_2_text",
      'href="https://instagram.com/example"',
      "Quality Prints",
    ].map((text) => home.includes(text)),
  ).toEqual([true, true, true, false]);
});

test.each([
  ["facebook", "javascript:alert(1)"],
  ["hero_title", " "],
  ["announcement", "x".repeat(161)],
  ["logo", "logo.png"],
])("%s refuses what it cannot take", async (name, value) => {
  const { status, body } = await save({ [name]: value });
  expect([status, body.issues[0].path]).toEqual([400, name]);
});

test("the logo is on pages, tabs, e-mails and invoices, and photos are on the services", async () => {
  const [logo, photo] = [await aPicture(api), await aPicture(api)];
  await ok(save({ logo, hero_picture: photo, design_photos: [photo] }));
  const small = `${logo.replace(`${api.shop.url}/media`, "/pictures")}/logo.png`;
  expect(await page("/")).toMatch(
    new RegExp(`<link rel="icon" href="${small}".*<img src="${small}"`, "s"),
  );
  expect((await fetch(api.shop.url + small)).headers.get("content-type")).toBe("image/png");
  for (const path of ["/", "/services"])
    expect(await page(path)).toContain(`/pictures/${photo.split("/").at(-1)}/384.avif`);

  const { reference, invoice } = await anInvoicedOrder(api);
  expect(Buffer.from(await downloadPdf(api, invoice)).includes("/Subtype /Image")).toBe(true);
  await allSent(api);
  const [{ html }] = await api.sql(
    "select html from outbox_message where reference = $1 and audience = 'buyer' and html is not null",
    [reference],
  );
  expect(html).toContain(`<img src="${api.shop.url}${small}"`);
});
