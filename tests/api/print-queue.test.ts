import { addBusinessDays, localDate } from "@lbl/domain/values/calendar";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  aCheckout,
  act,
  aCustomer,
  aCustomPrint,
  aPaidOrder,
  type Api,
  aProduct,
  buyerView,
  client,
  connect,
  copies,
  jobsOf,
  mark,
  ok,
  ownerView,
  packs,
  placeOrder,
  queuedFor,
  singles,
  stockOf,
  THREE_PACK,
  TO_DOOR,
  unique,
} from "../builders/index.ts";
import { aGalleryModel } from "../builders/gallery.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";
import { type OwnShop, startShop } from "../shop/index.ts";

// A shop of its own, because every other paid order is in the same queue.
let shop: OwnShop;
let api: Api;
beforeAll(async () => {
  shop = await startShop();
  api = await connect(shop);
});
afterAll(() => shop.stop());

const inBusinessDays = (days) => localDate(addBusinessDays(new Date(), days));

test("paid products and custom prints are grouped by filament, earliest due first", async () => {
  const materials = `BLEND ${unique().toUpperCase()}`;
  const model_url = "https://example.com/vase.3mf";
  const details = { materials, weight: "40 g", print_minutes: 90, model_url };
  const vase = await aProduct(api, { ...details, bundles: [THREE_PACK] });
  const fields = { material: materials.toLowerCase(), color: "Red", grams: 100, lead_days: 9 };
  const later = await aPaidOrder(api, { items: [copies(await aCustomPrint(api, fields))] });
  const sooner = await aPaidOrder(api, { items: [packs(vase, 2, { Red: 2, Blue: 1 })] });
  await placeOrder(api, { items: [singles(vase, 1, "Black")] });

  const { queue } = await ok(api.admin.get("/admin/shop/print-queue"));
  expect(queue.groups.filter(({ material }) => material === materials)).toMatchObject([
    { color: "Blue", units: 2, grams: 80, minutes: 180, all_minutes_known: true },
    {
      color: "Red",
      units: 5,
      grams: 260,
      all_minutes_known: false,
      jobs: [
        { reference: sooner.reference, units: 4, files: [{ url: model_url }] },
        { reference: later.reference, units: 1, due: inBusinessDays(9) },
      ],
    },
  ]);
  expect((await api.store.get(`/store/catalog/products/${vase.id}`)).text).not.toContain(model_url);

  await ok(act(api, later, "paid", { paid: false }));
  await ok(act(api, sooner, "status", { status: "cancelled" }));
  expect([await jobsOf(api, later), await jobsOf(api, sooner)]).toEqual([[], []]);
});

test("a custom print's model file stays one tap away, even once the print is deleted", async () => {
  const { id } = await anUpload(api, "gear.stl");
  const quote = await aQuote(api, { uploads: [{ id }] });
  const print = await aCustomPrint(api, { quote_id: quote.id, upload_ids: [id] });
  const order = await aPaidOrder(api, { items: [copies(print)] });
  await ok(api.admin.delete(`/admin/shop/custom-prints/${print.id}`));

  const [{ files }] = await jobsOf(api, order);
  const download = await api.admin.get(files[0].url);
  expect(download.headers.get("content-disposition")).toContain("gear.stl");
  const { lines } = await ok(api.admin.get(`/admin/shop/orders/${order.reference}/files`));
  expect(lines).toMatchObject([{ files, quote_id: quote.id, print_exists: false }]);
});

async function aPaidQuote(fields, buyer = {}) {
  const request = await aQuote(api, fields);
  const { quote } = await ok(
    api.admin.post(`/admin/shop/quotes/${request.id}/price`, { name: "Parts", price: 900 }),
  );
  const { id, url } = quote.custom_print;
  const items = [copies({ id, key: new URL(url).searchParams.get("key") })];
  return { quote, order: await aPaidOrder(api, { items, ...buyer }) };
}

test("each part of a quote is a job, on the slip too, and its files cannot be erased until it is printed", async () => {
  const [knob, clip] = [await anUpload(api, "knob.stl"), await anUpload(api, "<b>clip.stl")];
  const red = { id: knob.id, material: "PETG", color: "Red" };
  const { quote, order } = await aPaidQuote({
    uploads: [
      { ...red, quantity: 5, infill: 40 },
      { ...red, quantity: 20, scale: 0.5 },
      { id: clip.id, material: "TPU", color: "Blue", quantity: 2 },
    ],
  });

  const jobs = await jobsOf(api, order);
  expect(jobs).toMatchObject([
    {
      units: 5,
      material: "PETG",
      color: "Red",
      details: "40% infill, 100% scale",
      files: [{ name: "knob.stl" }],
    },
    { units: 20, part: "knob.stl", settings: { infill: 15, scale: 0.5 } },
    { units: 2, material: "TPU", color: "Blue", files: [{ name: clip.name }] },
  ]);
  const { text } = await api.admin.get(`/admin/shop/orders/${order.reference}/packing-slip`);
  expect(text.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ")).toMatch(
    /knob.stl: PETG, 15% infill, 50% scale Red 20 .* In all 27/,
  );

  const erase = () => api.admin.post("/admin/shop/erasures", { email: quote.email });
  for (const reply of [await erase(), await api.admin.delete(`/admin/shop/quotes/${quote.id}`)]) {
    expect([reply.status, reply.body.message]).toEqual([
      409,
      expect.stringContaining(order.reference),
    ]);
  }

  await ok(mark(api, jobs[1], "printed", 20));
  expect((await jobsOf(api, order)).map(({ done }) => done)).toEqual([0, 20, 0]);
  for (const job of [jobs[0], jobs[2]]) await ok(mark(api, job, "printed", job.units));
  await ok(erase());
  expect(JSON.stringify(await ownerView(api, order))).not.toContain("knob.stl");
});

test("a paid gallery quote links to its model, and undoing Finished leaves something to print", async () => {
  const model = await aGalleryModel(api);
  const { order } = await aPaidQuote({ gallery_model_id: model.id });
  const [job] = await jobsOf(api, order);
  expect(job.files).toEqual([{ name: model.title, url: model.link }]);

  const { order: finished } = await ok(mark(api, job, "printed"));
  await ok(act(api, order, "undo", { entry_id: finished.undo_entry_id }));

  expect(await jobsOf(api, order)).toMatchObject([{ done: 0, units: 1 }]);
  await ok(act(api, order, "status", { status: "packed" }));
});

test("the first unit and the last move the order and tell the buyer, and taps count once", async () => {
  const product = await aProduct(api);
  const order = await aPaidOrder(api, { items: [singles(product, 3)] });
  const job = async () => (await jobsOf(api, order))[0];

  const shown = await job();
  await Promise.all([1, 2, 3].map(() => ok(mark(api, shown, "printed"))));
  expect(await job()).toMatchObject({ done: 1, units: 3 });
  expect((await mark(api, shown, "failed")).status).toBe(409);
  expect((await buyerView(api, order)).status).toBe("started_printing");

  await ok(mark(api, await job(), "failed"));
  await ok(mark(api, await job(), "shelved"));
  const last = await job();
  expect(last).toMatchObject({ done: 2, failed: 1, shelved: 1 });
  expect((await mark(api, last, "printed", 2)).status).toBe(400);
  await Promise.all([1, 2].map(() => ok(mark(api, last, "printed"))));

  expect(await job()).toBeUndefined();
  expect((await buyerView(api, order)).history.map(({ status }) => status)).toEqual([
    "pending",
    "started_printing",
    "finished_printing",
  ]);
  const told = async () =>
    (await queuedFor(api, order)).filter((kind) => kind === "status_changed");
  expect(await told()).toHaveLength(2);
  expect(await stockOf(api, product)).toBe(7);

  await ok(mark(api, { ...last, revision: last.revision + 1 }, "undone"));
  expect(await job()).toMatchObject({ done: 2 });
  expect(await told()).toHaveLength(1);
});

test("a tap from an old screen does not bring back an order that was packed", async () => {
  const order = await aPaidOrder(api);
  const [job] = await jobsOf(api, order);
  await ok(act(api, order, "status", { status: "packed" }));
  expect((await mark(api, job, "started")).status).toBe(409);
  expect((await ownerView(api, order)).status).toBe("packed");
});

test("the dispatch date follows the lead time, and then the queue", async () => {
  await ok(api.admin.post("/admin/shop/settings", { print_hours_per_day: 20 }));

  const product = await aProduct(api, { stock: null, lead_days: 5 });
  const items = [singles(product)];
  const unpaid = await placeOrder(api, { items });
  const dates = async () => [
    (await ok(api.store.get(`/store/catalog/products/${product.id}`))).expected_dispatch,
    (await aCheckout(api, items)).expected_dispatch,
    (await buyerView(api, unpaid)).expected_dispatch,
  ];
  expect(await dates()).toEqual(Array(3).fill(inBusinessDays(5)));

  const early = await aPaidOrder(api, { items });
  const tenDays = await aCustomPrint(api, { minutes: 10 * 20 * 60, lead_days: 6 });
  const large = await aPaidOrder(api, { items: [copies(tenDays)] });
  expect(await dates()).toEqual(Array(3).fill(inBusinessDays(11)));
  expect((await buyerView(api, large)).expected_dispatch).toBe(inBusinessDays(11));
  expect((await buyerView(api, early)).expected_dispatch).toBe(inBusinessDays(5));

  const promise = { due: inBusinessDays(11), expected: inBusinessDays(11) };
  expect(await jobsOf(api, large)).toMatchObject([promise]);
  await ok(api.admin.post("/admin/shop/settings", { print_hours_per_day: 10 }));
  expect((await jobsOf(api, large))[0].due).toBe(promise.due);
  expect((await jobsOf(api, large))[0].expected > promise.due).toBe(true);
  await ok(api.admin.post("/admin/shop/settings", { print_hours_per_day: 20 }));

  await ok(mark(api, (await jobsOf(api, large))[0], "printed"));
  expect(await dates()).toEqual(Array(3).fill(inBusinessDays(5)));
  expect((await buyerView(api, large)).expected_dispatch).toBe(inBusinessDays(1));
  await ok(act(api, large, "status", { status: "couriered" }));
  expect((await buyerView(api, large)).expected_dispatch).toBeNull();
});

test("the packing slip counts each colour, keeps the buyer's text as text, and needs a login", async () => {
  const product = await aProduct(api, { bundles: [THREE_PACK] });
  const order = await placeOrder(api, {
    items: [packs(product, 2, { Red: 2, Blue: 1 })],
    customer: aCustomer({ first_name: "Zoë" }),
    delivery: TO_DOOR,
    notes: "<img src=x>",
  });
  const path = `/admin/shop/orders/${order.reference}/packing-slip`;
  const { text } = await api.admin.get(path);
  const words = text.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  for (const part of ["Zoë", "12 Sample Street", "Red 4", "Blue 2", "In all 6", "not paid"]) {
    expect(words).toContain(part);
  }
  expect(text).not.toContain("<img");
  expect((await client(api.shop).get(path)).status).toBe(401);
});
