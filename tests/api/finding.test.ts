import { randomInt } from "node:crypto";
import { expect, test } from "vitest";
import {
  aCustomer,
  aProduct,
  changeProduct,
  connect,
  ok,
  placeOrder,
  unique,
} from "../builders/index.ts";
import { allSent } from "../builders/messages.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const aWord = () => Array.from({ length: 12 }, () => "bcdfghjklmnpqrtvwxz"[randomInt(19)]).join("");
const found = async (query: string) =>
  (await ok(api.store.get(`/store/catalog/products?${query}`))).products.map(({ id }: any) => id);

test("a list is sorted by price or age, can leave out what is sold out, and has a product's relatives first", async () => {
  const { category } = await ok(api.admin.post("/admin/shop/categories", { name: unique() }));
  const ids: string[] = [];
  for (const [price, stock] of [
    [50, 1],
    [20, 0],
    [90, null],
  ])
    ids.push((await aProduct(api, { price, stock, category_ids: [category.id] })).id);
  const places = async (query: string) =>
    (await found(`category=${category.id}&${query}`)).map((id: string) => ids.indexOf(id));

  expect(await places("sort=price_asc")).toEqual([1, 0, 2]);
  expect(await places("sort=price_desc&in_stock=true")).toEqual([2, 0]);
  expect(await places("sort=newest")).toEqual([2, 1, 0]);
  const related = await found(`related_to=${ids[0]}&limit=4`);
  expect([related.length, related.filter((id: string) => ids.includes(id)), related[0]]).toEqual([
    4,
    [ids[2]],
    ids[2],
  ]);
});

test("a search that found nothing is counted, until a keyword makes it find something", async () => {
  const [word, product] = [aWord(), await aProduct(api)];
  const missed = async () =>
    (await ok(api.admin.get("/admin/shop/missed-searches"))).searches.filter(({ words }: any) =>
      words.includes(word.slice(0, 8)),
    );
  for (const q of [
    word.slice(0, 8),
    word,
    word.toUpperCase(),
    `${word}@example.com`,
    `${word} 0825550101`,
  ])
    expect(await found(`q=${q}`)).toEqual([]);
  await expect.poll(missed).toEqual([{ words: word, count: 2 }]);

  await changeProduct(api, product, { keywords: [`${word} holder`] });
  expect([await found(`q=${word}`), await missed()]).toEqual([[product.id], []]);
  expect((await api.store.get(`/store/catalog/products/${product.id}`)).text).not.toContain(word);
});

test("a buyer's links go to their own address, once an hour, with the same answer for a stranger's", async () => {
  const [customer, stranger] = [aCustomer(), aCustomer()];
  const orders = [await placeOrder(api, { customer }), await placeOrder(api, { customer })];
  const answers = await Promise.all(
    [stranger.email, customer.email, ` ${customer.email.toUpperCase()}`].map((email) =>
      api.store.post("/store/order-links", { email }),
    ),
  );
  expect(answers.map(({ status, text }) => `${status} ${text}`)).toEqual(
    Array(3).fill('200 {"queued":true}'),
  );

  const letters = () =>
    api.sql(
      "select recipient, text from outbox_message where news->>'kind' = 'orders_asked' and reference = any($1)",
      [orders.map(({ reference }) => reference)],
    );
  await expect.poll(letters).toHaveLength(1);
  await allSent(api);
  const [{ recipient, text }] = await letters();
  expect([recipient, ...orders.map(({ key }) => text.includes(key))]).toEqual([
    customer.email,
    true,
    true,
  ]);
});
