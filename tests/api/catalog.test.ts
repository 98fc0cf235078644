import { describe, expect, test } from "vitest";
import {
  aProduct,
  aStandardCart,
  changeProduct,
  client,
  complete,
  connect,
  ok,
  packs,
  placeOrder,
  singles,
  stockOf,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const list = (query: string) => ok(api.store.get(`/store/catalog/products?${query}`));
const shown = (product) => api.store.get(`/store/catalog/products/${product.id}`);

describe("reading", () => {
  test("any valid key reads the same list, from any origin, and a revoked one reads none", async () => {
    const { api_key } = await ok(
      api.admin.post("/admin/api-keys", { title: "Integrator", type: "publishable" }),
    );
    const path = `/store/catalog/products?q=${(await aProduct(api)).handle}`;
    const second = client(api.shop, { "x-publishable-api-key": api_key.token });
    const elsewhere = client(api.shop, { ...api.store.headers, origin: "https://blog.example" });

    const own = await ok(api.store.get(path));
    expect(own.count).toBe(1);
    expect(await ok(second.get(path))).toEqual(own);
    const crossOrigin = await elsewhere.get(path);
    expect(crossOrigin.body).toEqual(own);
    expect(crossOrigin.headers.get("access-control-allow-origin")).toBe("https://blog.example");

    await ok(api.admin.post(`/admin/api-keys/${api_key.id}/revoke`));
    expect((await second.get(path)).status).toBe(400);
  });

  test("starred products come first, and pages neither repeat nor skip", async () => {
    const all = await list("limit=20");
    const pages = [await list("limit=10"), await list("limit=10&offset=10")];

    expect(pages.flatMap(({ products }) => products)).toEqual(all.products);
    const stars = all.products.map(({ starred }) => starred);
    expect(stars[0]).toBe(true);
    expect(stars).toEqual(stars.toSorted((a, b) => b - a));
  });

  test("search ignores case and accents, and forgives one typo", async () => {
    const tag = unique();
    const product = await aProduct(api, { title: `Môre Sunbird ${tag}` });

    for (const words of ["MORE sunbird", "sunbrid", "sunbir"]) {
      expect((await list(`q=${encodeURIComponent(`${words} ${tag}`)}`)).products).toMatchObject([
        { id: product.id },
      ]);
    }
    expect((await list(`q=submarine+${tag}`)).count).toBe(0);
  });

  test("search takes plurals and joined words, and puts a title before a starred description", async () => {
    const tag = unique();
    const description = "Has two pen holders.";
    const tidy = await aProduct(api, { title: `Tidy ${tag}`, description, starred: true });
    const holder = await aProduct(api, { title: `Pen Holder ${tag}` });

    for (const words of ["holders", "penholder"]) {
      const { products } = await list(`q=${words}+${tag}`);
      expect(products.map(({ id }) => id)).toEqual([holder.id, tidy.id]);
    }
  });

  test("a category lists its own products, whose pictures are served", async () => {
    const { categories } = await ok(api.store.get("/store/catalog/categories"));
    const { products } = await list("category=phone-stand");

    expect(categories.map(({ name }) => name)).toContain("Phone Stand");
    expect(products.length).toBeGreaterThan(2);
    for (const product of products)
      expect(product.categories.map(({ handle }) => handle)).toContain("phone-stand");
    expect((await fetch(products[0].images[0].url)).headers.get("content-type")).toBe("image/webp");
  });
});

describe("the owner's product API", () => {
  test("keeps every field, and an update changes only what it names", async () => {
    const { categories } = await ok(api.store.get("/store/catalog/categories"));
    const category = categories.find(({ image_url }) => image_url);
    const fields = {
      description: "Two lines\nof text",
      colors: ["Teal", "Gold"],
      default_color: "Gold",
      features: ['Says "hello", twice', "Back\\slash {braces}"],
      dimensions: "120 x 80 x 45 mm",
      weight: "85 g",
      materials: "PETG",
      images: [{ url: category.image_url }, { url: "https://pictures.example/b.jpg" }],
    };
    const product = await aProduct(api, {
      ...fields,
      category_ids: [category.id],
      bundles: [THREE_PACK],
    });

    await changeProduct(api, product, { title: "Renamed print", price: "R1 299,50" });

    expect((await shown(product)).body.product).toMatchObject({
      ...fields,
      title: "Renamed print",
      handle: product.handle,
      price: 1299.5,
      stock: 10,
      categories: [category],
      bundles: [{ ...THREE_PACK, stock: 3 }],
    });
    const emptied = await changeProduct(api, product, {
      images: [],
      colors: [],
      category_ids: [],
      bundles: [],
    });
    expect(emptied).toMatchObject({
      images: [],
      colors: [],
      default_color: null,
      categories: [],
      bundles: [],
    });
  });

  test.each([
    [{ title: "ab" }, "title", "Product name must be at least 3 characters."],
    [{ price: 0 }, "price", "Price must be a positive number."],
    [{ price: "1,299" }, "price", "Do you mean R 1 299.00 or R 1.30?"],
    [{ stock: 1.5 }, "stock", "Stock must be a non-negative integer."],
    [{ images: [{ url: "javascript:alert(1)" }] }, "images.0.url", "Please enter a valid URL."],
    [{ colors: ["Red", "red"] }, "colors", "This color already exists"],
    [{ category_ids: ["pcat_none"] }, "category_ids.0", "This category does not exist."],
  ])("refuses %j", async (fields, path, message) => {
    const reply = await api.admin.post("/admin/shop/products", {
      title: "A print",
      price: 10,
      stock: 1,
      ...fields,
    });

    expect(reply).toMatchObject({
      status: 400,
      body: { issues: [{ path, message: expect.stringContaining(message) }] },
    });
  });

  test("a stock edit keeps a sale that was made meanwhile", async () => {
    const product = await aProduct(api, { stock: 10, bundles: [THREE_PACK] });
    await placeOrder(api, { items: [packs(product)] });

    expect((await changeProduct(api, product, { stock: 15, stock_was: 10 })).stock).toBe(12);
    expect((await changeProduct(api, product, { stock: 5 })).stock).toBe(5);
    expect((await changeProduct(api, product, { stock: null })).bundles[0].stock).toBeNull();
    expect((await changeProduct(api, product, { stock: 6 })).bundles[0].stock).toBe(2);
  });

  test("a save that is sent twice at once counts once", async () => {
    const fields = { title: `Twice ${unique()}`, request_id: unique() };
    const [product, again] = await Promise.all([1, 2].map(() => aProduct(api, fields)));
    const restock = { stock: 15, stock_was: 10, request_id: unique() };

    await Promise.all([1, 2].map(() => changeProduct(api, product, restock)));

    expect(again.id).toBe(product.id);
    expect(await stockOf(api, product)).toBe(15);
    const more = { stock: 16, stock_was: 15, request_id: unique() };
    expect((await changeProduct(api, product, more)).stock).toBe(16);
  });

  test("a product with an open order can be deleted, and its name used again", async () => {
    const product = await aProduct(api);
    await placeOrder(api, { items: [singles(product)] });

    await ok(api.admin.delete(`/admin/shop/products/${product.id}`));

    expect((await shown(product)).status).toBe(404);
    expect((await api.store.get(`/store/products/${product.id}`)).status).toBe(404);
    expect((await aProduct(api, { title: product.title })).handle).toBe(product.handle);
  });
});

describe("Medusa's own routes", () => {
  test("a product made there, with no channel, profile or listing, can be bought by either route", async () => {
    const variant = (title, amount) => ({
      title: `Variant ${amount}`,
      options: { Size: title },
      manage_inventory: false,
      prices: [{ currency_code: "zar", amount }],
    });
    const { product: made } = await ok(
      api.admin.post("/admin/products", {
        title: `Plain ${unique()}`,
        status: "published",
        options: [{ title: "Size", values: ["Small", "Large"] }],
        variants: [variant("Large", 70), variant("Small", 40)],
      }),
    );

    const { product } = (await shown(made)).body;

    expect(product).toMatchObject({
      price: 40,
      stock: null,
      colors: [],
      bundles: [],
      sizes: [
        { title: "Small", price: 40 },
        { title: "Large", price: 70 },
      ],
    });
    expect((await placeOrder(api, { items: [singles(product.sizes[1])] })).total).toBe(70);
    expect((await complete(api, await aStandardCart(api, [singles(product)]))).status).toBe(200);
    expect((await changeProduct(api, product, { price: 90 })).variant_id).toBe(product.variant_id);
    const edited = await changeProduct(api, product, { stock: 9, bundles: [THREE_PACK] });
    expect(edited).toMatchObject({ stock: 9, bundles: [{ unit_count: 3, stock: 3 }] });
    expect(edited.sizes.map(({ title, stock }) => [title, stock])).toEqual([
      ["Small", 9],
      ["Large", null],
    ]);
  });

  test("a price or stock level changed there shows at once", async () => {
    const product = await aProduct(api);
    const [{ id, location_id }] = await api.sql(
      `select inventory_item_id as id, location_id from inventory_level
       join product_variant_inventory_item using (inventory_item_id) where variant_id = $1`,
      [product.variant_id],
    );

    await ok(
      api.admin.post(`/admin/products/${product.id}/variants/${product.variant_id}`, {
        prices: [{ currency_code: "zar", amount: 55 }],
      }),
    );
    await ok(
      api.admin.post(`/admin/inventory-items/${id}/location-levels/${location_id}`, {
        stocked_quantity: 2,
      }),
    );

    expect((await shown(product)).body.product.price).toBe(55);
    expect(await stockOf(api, product)).toBe(2);
  });
});

test.each(["westdene", "BLOEMFONTIEN 9301 sample street", "cg9001"])(
  "the locker search %j finds CG9001",
  async (words) => {
    const { lockers } = await ok(api.store.get(`/store/lockers?q=${encodeURIComponent(words)}`));

    expect(lockers).toMatchObject([{ code: "CG9001", name: "Sample Centre Westdene" }]);
  },
);
