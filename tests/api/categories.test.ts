import { expect, test } from "vitest";
import { aProduct, connect, ok, unique } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const CATEGORIES = "/admin/shop/categories";

const aCategory = async (fields = {}) =>
  (await ok(api.admin.post(CATEGORIES, { name: `Shelf ${unique()}`, ...fields }))).category;

async function inShop({ id }: { id: string }) {
  const { categories } = await ok(api.store.get("/store/catalog/categories"));
  return categories.find((category: any) => category.id === id);
}

async function categoriesOf({ id }: { id: string }) {
  const { product } = await ok(api.store.get(`/store/catalog/products/${id}`));
  return product.categories.map((category: any) => category.id).sort();
}

test("a category is added with a copy of its picture, renamed, and loses the picture", async () => {
  const word = unique();
  const image_url = `${shop.env.PICTURE_PRIVATE_ORIGINS}/picture.png`;
  const category = await aCategory({ name: ` Môre  & Sê ${word} `, image_url });
  const change = (fields: object) => ok(api.admin.post(`${CATEGORIES}/${category.id}`, fields));
  expect(await inShop(category)).toMatchObject({
    name: `Môre & Sê ${word}`,
    handle: `more-se-${word}`,
    image_url: expect.stringContaining(`${shop.url}/media/`),
  });

  await change({ name: `Star Wars ${word}` });
  await change({});
  expect(await inShop(category)).toMatchObject({
    handle: `star-wars-${word}`,
    image_url: category.image_url,
  });
  await change({ image_url: "" });
  expect(await inShop(category)).toMatchObject({ name: `Star Wars ${word}`, image_url: null });
  await ok(api.admin.delete(`${CATEGORIES}/${category.id}`));
});

test("a name sent twice at once makes one category, and bad input names its field", async () => {
  const name = `Twice ${unique()}`;
  const replies = await Promise.all(
    [name, name.toUpperCase()].map((name) => api.admin.post(CATEGORIES, { name })),
  );
  const [made, refused] = replies.sort((a, b) => a.status - b.status);
  expect(refused.body.issues).toEqual([
    { path: "name", message: "A category with this name already exists." },
  ]);
  await ok(api.admin.delete(`${CATEGORIES}/${made.body.category.id}`));

  expect(
    (await api.admin.post(CATEGORIES, { name: " ", image_url: "cat.png" })).body.issues,
  ).toEqual([
    { path: "name", message: "Required" },
    { path: "image_url", message: "Please enter a valid URL." },
  ]);
});

test("ticks made at once all count, and deleting a category keeps its products", async () => {
  const [product, first, second] = await Promise.all([aProduct(api), aCategory(), aCategory()]);
  const pair = ({ id }: { id: string }) => `${CATEGORIES}/${id}/products/${product.id}`;
  await Promise.all([first, second, first].map((category) => ok(api.admin.post(pair(category)))));
  expect(await categoriesOf(product)).toEqual([first.id, second.id].sort());
  expect((await ok(api.admin.get(CATEGORIES))).categories).toContainEqual({
    ...first,
    product_count: 1,
  });

  await ok(api.admin.delete(`${CATEGORIES}/${first.id}`));
  expect(await inShop(first)).toBeUndefined();
  expect(await categoriesOf(product)).toEqual([second.id]);
  expect((await api.admin.post(pair(first))).status).toBe(404);
  expect((await api.admin.post(`${CATEGORIES}/${second.id}/products/prod_gone`)).status).toBe(404);

  await Promise.all([second, second].map((category) => ok(api.admin.delete(pair(category)))));
  expect(await categoriesOf(product)).toEqual([]);
  await ok(api.admin.delete(`${CATEGORIES}/${second.id}`));
  // Its name is free again.
  await ok(api.admin.delete(`${CATEGORIES}/${(await aCategory({ name: first.name })).id}`));
});

test("saving a product's categories while it is added to another loses neither", async () => {
  const [first, saved, added] = [await aCategory(), await aCategory(), await aCategory()];
  const product = await aProduct(api);
  const save = ({ id }) =>
    ok(api.admin.post(`/admin/shop/products/${product.id}`, { category_ids: [id] }));

  for (let round = 0; round < 6; round++) {
    await save(first);
    await Promise.all([
      save(saved),
      ok(api.admin.post(`${CATEGORIES}/${added.id}/products/${product.id}`)),
    ]);

    expect(await categoriesOf(product)).toBeOneOf([[saved.id], [saved.id, added.id].sort()]);
  }
});
