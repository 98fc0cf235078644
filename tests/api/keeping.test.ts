import { expect, test } from "vitest";
import {
  aProduct,
  changeProduct,
  connect,
  ok,
  placeOrder,
  runJob,
  singles,
} from "../builders/index.ts";
import { allSent, messagesOf } from "../builders/messages.ts";
import { aPicture } from "../builders/pictures.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

test("a picture goes 30 days after the last thing that shows it, and no other does", async () => {
  const [shown, ordered, removed, logo, abandoned] = await Promise.all(
    Array.from({ length: 5 }, () => aPicture(api, 8)),
  );
  const images = (...urls: string[]) => ({ images: urls.map((url) => ({ url })) });
  const product = await aProduct(api, images(ordered, shown, removed));
  await placeOrder(api, { items: [singles(product)] });
  await changeProduct(api, product, images(shown));
  await ok(api.admin.post("/admin/shop/website", { logo }));
  const { products } = await ok(api.store.get("/store/catalog/products?limit=100"));
  const onSale = products.flatMap((one) => one.images.map(({ url }) => url));
  const missingAfter = async (days: number) => {
    await api.sql("update stored_picture set updated_at = now() - make_interval(days => $1)", [
      days,
    ]);
    await runJob(api, "free-space");
    const missing: string[] = [];
    for (const url of [shown, ordered, removed, logo, abandoned, ...onSale])
      if (!(await fetch(new URL(url, api.shop.url), { method: "HEAD" })).ok) missing.push(url);
    return missing;
  };

  try {
    expect(await missingAfter(29)).toEqual([]);
    expect(await missingAfter(31)).toEqual([removed, abandoned]);
  } finally {
    await ok(api.admin.post("/admin/shop/website", { logo: null }));
  }
});

test("a message loses its text after 90 days, and its line after two years", async () => {
  const order = await placeOrder(api);
  await allSent(api);
  const [{ id }] = await messagesOf(api, order);
  async function after(days: number) {
    await api.sql(
      "update outbox_message set created_at = now() - make_interval(days => $1) where id = $2",
      [days, id],
    );
    await runJob(api, "free-space");
    return api.admin.get(`/admin/shop/messages/${id}`);
  }

  expect((await after(89)).body.message.text).toContain(order.reference);
  expect((await after(91)).body.message).toMatchObject({ text: null, html: null, id });
  expect((await after(731)).status).toBe(404);
});
