import { describe, expect, test } from "vitest";
import {
  aColor,
  act,
  aCustomPrint,
  aPaidOrder,
  aProduct,
  aShelfProduct,
  buyerView,
  client,
  connect,
  inQueue,
  jobsOf,
  mark,
  ok,
  packs,
  placeOrder,
  printForStock,
  productView,
  review,
  singles,
  unique,
} from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const changeColor = ({ id }, change) => api.admin.post(`/admin/shop/colors/${id}`, change);
const shopInfo = () => ok(client(api.shop).get("/shop.json"));
const count = (color, fields) =>
  ok(api.admin.post("/admin/shop/filament", { material: "PLA", color, ...fields }));
const counted = async (name) =>
  (await ok(api.admin.get("/admin/shop/filament"))).filament.find(({ color }) => color === name);

describe("the owner's own colour", () => {
  test("is refused until it is added, and is then good wherever a colour is", async () => {
    const name = `Silk Rainbow ${unique()}`;
    const refused = await api.admin.post("/admin/shop/products", {
      title: "Vase",
      price: 1,
      stock: 1,
      colors: [name],
    });
    expect(refused.body.issues[0].path).toBe("colors.0");

    const { color } = await ok(
      api.admin.post("/admin/shop/colors", { name, swatch: "F00, #00AAFF" }),
    );

    expect((await shopInfo()).palette).toContainEqual({
      ...color,
      name,
      swatch: ["#ff0000", "#00aaff"],
    });
    const typed = name.toUpperCase();
    const product = await aShelfProduct(api, {
      colors: ["Red", typed],
      shelf: { [typed]: 2, Red: 1 },
    });
    const order = await placeOrder(api, { items: [packs(product, 1, { [typed]: 2, red: 1 })] });
    expect((await buyerView(api, order)).items[0].colors).toEqual({ Red: 1, [name]: 2 });
    expect((await aCustomPrint(api, { color: typed })).color).toBe(name);
    expect(
      (await aQuote(api, { uploads: [{ id: (await anUpload(api)).id, color: typed }] })).files[0]
        .color,
    ).toBe(name);
  });

  test.each([
    [{ name: "grey", swatch: "#888" }, "name"],
    [{ name: "Mauve", swatch: "mauve" }, "swatch"],
    [{ name: "Mauve", swatch: ["#111", "#222", "#333"] }, "swatch"],
    [{ name: "Mauve", swatch: "#fff;background:url(x)" }, "swatch"],
  ])("%j is refused", async (body, path) => {
    expect((await api.admin.post("/admin/shop/colors", body)).body.issues[0].path).toBe(path);
  });

  test("is renamed everywhere but on orders, which stay under the same spool", async () => {
    const color = await aColor(api);
    const [old, name] = [color.name, `Sunset ${unique()}`];
    const images = [{ url: await aPicture(api), color: old }];
    const product = await aShelfProduct(api, {
      colors: [old],
      shelf: { [old]: 1 },
      print_more: true,
      images,
    });
    const order = await aPaidOrder(api, { items: [singles(product, 2)] });
    const forStock = await printForStock(api, product, old, 1);
    await count(old, { grams: 500 });

    await ok(changeColor(color, { name }));

    expect(await productView(api, product)).toMatchObject({
      colors: [name],
      default_color: name,
      shelf: { [name]: 0 },
      images: [{ color: name }],
    });
    expect((await buyerView(api, order)).items[0].color).toBe(old);
    const { group } = await inQueue(api, forStock);
    expect([group.color, group.jobs.map((job) => job.color)]).toEqual([name, [old, name]]);
    expect((await review(api, [singles(product, 1, old)])).body.checkout.items[0].color).toBe(name);
    const reuse = () => api.admin.post("/admin/shop/colors", { name: old, swatch: "#123" });
    expect((await reuse()).body.message).toContain(order.reference);

    await ok(mark(api, group.jobs[0], "printed"));
    expect((await counted(name)).grams).toBe(460);
    expect((await reuse()).status).toBe(200);
  });

  test("once retired sells only from the shelf, until it is brought back", async () => {
    const color = await aColor(api);
    const product = await aShelfProduct(api, {
      colors: [color.name],
      shelf: { [color.name]: 1 },
      print_more: true,
    });
    const statuses = () =>
      Promise.all(
        [1, 2].map(async (units) => (await review(api, [singles(product, units)])).status),
      );

    await ok(changeColor(color, { retired: true }));
    expect([await statuses(), (await shopInfo()).colors_out]).toEqual([[200, 409], [color.name]]);

    await ok(changeColor(color, { retired: false }));
    expect(await statuses()).toEqual([200, 200]);
  });
});

describe("filament", () => {
  async function aJob(units: number) {
    const { name } = await aColor(api);
    const product = await aProduct(api, {
      colors: [name],
      weight: "100 g",
      materials: "Eco pla plastic",
    });
    await count(name, { material: "pla", grams: 250, price_per_kg: "299,50" });
    const order = await aPaidOrder(api, { items: [singles(product, units)] });
    return { name, order, tap: async (kind) => ok(mark(api, (await jobsOf(api, order))[0], kind)) };
  }

  test("is used up by printed and failed units, and Undo gives it back", async () => {
    const { name, tap } = await aJob(4);
    const figures: number[][] = [];

    for (const kind of ["printed", "failed", "shelved", "printed", "undone", "undone", "undone"]) {
      await tap(kind);
      const { grams, queued_grams } = await counted(name);
      figures.push([grams, queued_grams]);
    }

    expect(figures).toEqual([
      [150, 300],
      [50, 300],
      [50, 200],
      [0, 100],
      [50, 200],
      [50, 300],
      [150, 300],
    ]);
  });

  test("is used up by an order that is called finished without counting, and cancelling gives none back", async () => {
    const { name, order, tap } = await aJob(2);
    await tap("printed");
    await ok(act(api, order, "status", { status: "packed" }));
    await ok(act(api, order, "status", { status: "cancelled" }));
    expect(await counted(name)).toMatchObject({ grams: 50, queued_grams: 0 });
  });

  test("that is short stops no sale, and shows in the queue and on Today until a spool is added, once", async () => {
    const { name, order } = await aJob(4);
    const shortOnToday = async () =>
      (await ok(api.admin.get("/admin/shop/today"))).today.short_filament.filter(
        ({ color }) => color === name,
      );
    expect((await inQueue(api, (await jobsOf(api, order))[0])).group).toMatchObject({
      grams_on_hand: 250,
      grams_short: 150,
    });
    expect(await shortOnToday()).toHaveLength(1);

    const spool = { material: "PLA", color: name, request_id: unique() };
    await Promise.all([1, 2].map(() => ok(api.admin.post("/admin/shop/filament/spools", spool))));

    expect(await counted(name)).toMatchObject({
      material: "PLA",
      grams: 1250,
      price_per_kg: 299.5,
    });
    expect(await shortOnToday()).toEqual([]);
    await count(name, { grams: 900 });
    expect(await counted(name)).toMatchObject({ grams: 900, price_per_kg: 299.5 });
  });
});
