import { expect, test } from "vitest";
import {
  aCustomer,
  act,
  aProduct,
  buyerView,
  connect,
  ok,
  placeOrder,
  singles,
} from "../builders/index.ts";
import { allSent, messagesOf } from "../builders/messages.ts";
import { aSquarePng } from "../builders/pictures.ts";
import { anUpload } from "../builders/quotes.ts";
import { productMarkup } from "../builders/selling.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const HTML = '</script><img src=x onerror="alert(1)"> & more';

async function anArrivedOrder(product: any, fields = {}) {
  const order = await placeOrder(api, { items: [singles(product)], ...fields });
  await ok(act(api, order, "paid", { paid: true }));
  await ok(act(api, order, "status", { status: "received" }));
  return order;
}

const write = ({ reference, key }: any, product: any, fields = {}) =>
  api.store.post(`/store/tracking/${reference}/reviews`, {
    key,
    product_id: product.id,
    stars: 4,
    ...fields,
  });
const reviewsOf = async ({ id }: any) =>
  (await ok(api.store.get(`/store/catalog/products/${id}/reviews`))).reviews;
const ratingOf = async ({ id }: any) =>
  (await ok(api.store.get(`/store/catalog/products/${id}`))).product.rating;

test("a review needs the key of an order that has arrived, with that product on it", async () => {
  const [product, other] = [await aProduct(api), await aProduct(api)];
  const order = await placeOrder(api, { items: [singles(product)] });
  await ok(act(api, order, "status", { status: "packed" }));
  expect([(await write(order, product)).status, (await buyerView(api, order)).reviewable]).toEqual([
    409,
    [],
  ]);

  await ok(act(api, order, "status", { status: "received" }));
  const refused = [
    await write({ ...order, key: "wrong" }, product),
    await write(order, other),
    await write(order, product, { stars: 6 }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([404, 400, 400]);
  await ok(act(api, order, "status", { status: "cancelled", goods_returned: true }));
  expect([
    (await write(order, product)).status,
    await reviewsOf(product),
    await ratingOf(product),
  ]).toEqual([409, [], null]);
});

test("the message of arrival links to the form, an order has one review of a product, and HTML stays text", async () => {
  const product = await aProduct(api);
  const order = await anArrivedOrder(product, {
    customer: aCustomer({ first_name: "Thandi Grace", last_name: "mokoena" }),
  });
  await Promise.all([1, 2].map(() => ok(write(order, product, { text: "A slip" }))));
  await ok(write(order, product, { stars: 5, text: HTML }));
  await ok(write(await anArrivedOrder(product), product, { stars: 2 }));

  expect(await reviewsOf(product)).toMatchObject([
    { stars: 2 },
    { stars: 5, text: HTML, name: "Thandi M.", is_sample: false },
  ]);
  const { html, markup } = await productMarkup(api, product);
  expect(markup).toMatchObject({
    aggregateRating: { ratingValue: 3.5, reviewCount: 2 },
    review: [{}, { reviewBody: HTML, author: { name: "Thandi M." } }],
  });
  expect(html).not.toContain("<img src=x");
  expect(html).not.toContain(order.reference);

  await allSent(api);
  const letters = await api.sql(
    "select subject, html from outbox_message where reference = $1 and channel = 'email'",
    [order.reference],
  );
  expect(letters.filter(({ html }) => html.includes(`${order.key}#reviews`))).toHaveLength(1);
  expect(letters.filter(({ subject }) => subject.startsWith("New review")).length).toBeGreaterThan(
    0,
  );
  expect(letters.some(({ html }) => html.includes("<img src=x"))).toBe(false);
});

test("the owner can reply and hide, but not edit, and a hidden review stays hidden when it is changed", async () => {
  const product = await aProduct(api);
  const order = await anArrivedOrder(product);
  const { review } = await ok(write(order, product, { text: "Stringy" }));
  const answer = (body: object) => api.admin.post(`/admin/shop/reviews/${review.id}`, body);
  expect([
    (await answer({ stars: 5 })).status,
    (await answer({ hidden_reason: " " })).status,
  ]).toEqual([400, 400]);
  await ok(answer({ reply: "Sorry!" }));
  await ok(answer({ hidden_reason: "Abuse" }));
  await ok(write(order, product, { text: "Very stringy" }));
  expect([await reviewsOf(product), await ratingOf(product)]).toEqual([[], null]);
  expect((await buyerView(api, order)).reviewable).toMatchObject([{ review: { hidden: true } }]);

  await ok(answer({ hidden_reason: null }));
  expect(await reviewsOf(product)).toMatchObject([
    { text: "Very stringy", reply: "Sorry!", stars: 4 },
  ]);
});

test("a review and its photo go when the customer is erased", async () => {
  const [product, customer] = [await aProduct(api), aCustomer()];
  const order = await anArrivedOrder(product, { customer });
  const { id: upload_id } = await anUpload(api, "mine.png", await aSquarePng());
  const { review } = await ok(write(order, product, { upload_id }));
  expect((await ok(write(order, product, { upload_id }))).review).toEqual(review);
  const statuses = () =>
    Promise.all(
      [
        review.photo_url,
        `${review.photo_url.replace("/media/", "/pictures/")}/192.webp`,
        `${api.shop.url}/files/${upload_id}`,
      ].map(async (url) => (await fetch(url)).status),
    );
  expect(await statuses()).toEqual([200, 200, 404]);

  await ok(api.admin.post("/admin/shop/erasures", { email: customer.email }));
  expect([await reviewsOf(product), await ratingOf(product), await statuses()]).toEqual([
    [],
    null,
    [404, 404, 404],
  ]);
  expect([(await write(order, product)).status, await messagesOf(api, order)]).toEqual([409, []]);
});

test("the demo's reviews are marked, kept from Google, and give way to a real one", async () => {
  const [{ product_id }] = await api.sql("select product_id from review where is_sample limit 1");
  const { product } = await ok(api.store.get(`/store/catalog/products/${product_id}`));
  const { html, markup } = await productMarkup(api, product);
  expect([
    product.rating.is_sample,
    markup.aggregateRating,
    html.includes("Not a real review"),
  ]).toEqual([true, undefined, true]);

  const customer = aCustomer();
  await ok(write(await anArrivedOrder(product, { customer }), product, { stars: 1 }));
  expect([await ratingOf(product), (await reviewsOf(product)).length]).toEqual([
    { average: 1, count: 1, is_sample: false },
    1,
  ]);
  await ok(api.admin.post("/admin/shop/erasures", { email: customer.email }));
});
