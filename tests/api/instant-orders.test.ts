import { describe, expect, onTestFinished, test } from "vitest";
import { downloadPdf, invoicesOf, pdfText } from "../builders/books.ts";
import {
  aCheckout,
  act,
  aCustomer,
  anOwnersOrder,
  aPaidOrder,
  aProduct,
  aStandardCart,
  buyerView,
  client,
  complete,
  connect,
  edit,
  jobsOf,
  medusaOrder,
  ok,
  ownerView,
  place,
  placeOrder,
  replace,
  review,
  sdkFor,
  singles,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { anUpload, aQuote, changeEstimator, part } from "../builders/quotes.ts";
import { placesHolding } from "../builders/traces.ts";
import { binaryStl, SLICED_3MF } from "../models/files.ts";
import { box, cube, TABLE, together } from "../models/shapes.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const { variant_id: carrier } = (await ok(api.store.get("/store/estimator"))).estimator;

const block = await anUpload(api, "block.stl", binaryStl(cube(40)));
const knob = await anUpload(api, "knob.stl", binaryStl(cube(10)));
const washer = await anUpload(api, "washer.stl", binaryStl(box([12, 12, 3])));

const settle = (change: object) => changeEstimator(api, change, onTestFinished);
const estimateOf = async ({ id }, query = "") =>
  (await ok(api.store.get(`/store/uploads/${id}/estimate?orient=auto&${query}`))).estimate;
const priceOf = async (...items) =>
  (await ok(api.store.post("/store/parts/price", { items }))).price;
const carried = (items) =>
  items.map((item) => (item.upload_id ? { variant_id: carrier, ...item } : item));

describe("the price", () => {
  test.each([1, 3, 7])("of %i copies ordered alone is their estimate", async (quantity) => {
    const choices = { material: "petg", quality: "Fine", scale: 0.8 };
    const estimate = await estimateOf(
      block,
      `material=PETG&quality=fine&scale=0.8&quantity=${quantity}`,
    );

    const checkout = await aCheckout(api, [part(block, quantity, choices)]);

    expect(estimate.instant).toBe(true);
    expect(checkout.total).toBe(estimate.price);
    expect(checkout.items[0]).toMatchObject({
      title: "block.stl",
      material: "PETG",
      quality: "fine",
      infill: 15,
    });
  });

  test("of small parts has one minimum for all", async () => {
    const items = [part(knob), part(washer), part(knob, 1, { color: "Blue" })];

    const checkout = await aCheckout(api, items);

    expect((await estimateOf(knob)).price).toBe(50);
    expect([checkout.total, checkout.items.length]).toEqual([50, 4]);
    expect(await priceOf(...items)).toMatchObject({ total: 50, is_minimum: true, instant: true });
  });

  test("has one set-up fee, and is the same by either cart route beside a product", async () => {
    await settle({ setup_fee: 40, minimum_price: 0 });
    const alone = [await estimateOf(block, "quantity=2"), await estimateOf(knob)];
    const items = [part(block, 2), singles(await aProduct(api)), part(knob)];

    const checkout = await aCheckout(api, items);
    const cart = await aStandardCart(api, carried(items));

    expect(Math.abs(checkout.total - (alone[0].price + alone[1].price - 40 + 100))).toBeLessThan(
      0.011,
    );
    expect(cart.total).toBe(checkout.total);
    const placed = [await ok(place(api, checkout)), await ok(complete(api, cart))];
    for (const { order, reference = order.reference } of placed) {
      expect((await medusaOrder(api, { reference })).total).toBe(checkout.total);
      expect((await ownerView(api, { reference })).total).toBe(checkout.total);
    }
  });

  test("falls at the owner's quantities, also when a cart's line grows, and the fee leaves with the parts", async () => {
    await settle({
      setup_fee: 20,
      quantity_discounts: [
        { from: 10, percent: 20 },
        { from: "5", percent: "10" },
      ],
    });
    const { copy_price } = await estimateOf(block);
    const { store } = sdkFor(api);
    const cart = await aStandardCart(api, carried([part(block, 4)]));
    const { id } = cart.items.find(({ metadata }) => metadata.upload_id);

    const { cart: grown } = await store.cart.updateLineItem(cart.id, id, { quantity: 10 });
    const { parent: emptied } = await store.cart.deleteLineItem(cart.id, id);

    expect(cart.total).toBeCloseTo(20 + 4 * copy_price, 1);
    expect((await priceOf(part(block, 5))).total).toBeCloseTo(20 + 5 * 0.9 * copy_price, 1);
    expect(grown.total).toBeCloseTo(20 + 10 * 0.8 * copy_price, 1);
    expect((await estimateOf(block, "quantity=10")).price).toBe(grown.total);
    expect((await priceOf(part(block))).larger.at(-1)).toEqual({ times: 10, total: grown.total });
    expect(emptied.items).toEqual([]);
  });

  test("cannot be altered by a request", async () => {
    const { price } = await estimateOf(block);
    const cheap = { unit_price: 1, price: 1, grams: 1, copy_price: 1 };
    const { store } = sdkFor(api);
    expect((await aCheckout(api, [part(block, 1, cheap)])).total).toBe(price);

    const cart = await aStandardCart(api, carried([part(block, 1, cheap)]));
    const fee = cart.items.find(({ metadata }) => metadata.setup_fee);
    const own = cart.items.find(({ metadata }) => metadata.upload_id);
    expect((await store.cart.deleteLineItem(cart.id, fee.id)).parent.total).toBe(price);
    const metadata = { ...own.metadata, scale: 2 };
    const { cart: larger } = await store.cart.updateLineItem(cart.id, own.id, {
      quantity: 1,
      metadata,
    });
    expect(larger.total).toBe((await estimateOf(block, "scale=2")).price);
  });

  test("that changed after Review places nothing, by either route", async () => {
    const checkout = await aCheckout(api, [part(block)]);
    const cart = await aStandardCart(api, carried([part(block)]));
    await settle({ price_per_hour: 99 });

    for (const reply of [await place(api, checkout), await complete(api, cart)])
      expect(reply).toMatchObject({ status: 409, body: { code: "price_changed" } });
  });
});

describe("a part needs a quote", () => {
  const open = { ...cube(30), faces: cube(30).faces.slice(2) };
  test.each([
    ["too large", "beam.stl", binaryStl(box([900, 20, 20]))],
    ["not closed", "open.stl", binaryStl(open)],
    ["already sliced", "plate.gcode.3mf", SLICED_3MF],
    ["no model", "drawing.pdf", "%PDF-1.4\n%%EOF"],
  ])("when it is %s", async (_why, name, content) => {
    const file = await anUpload(api, name, content);

    expect(await review(api, [part(knob), part(file)])).toMatchObject({
      status: 409,
      body: { code: "needs_review", message: expect.stringContaining(name) },
    });
    expect(await priceOf(part(knob), part(file))).toMatchObject({
      instant: false,
      parts: [{ doubt: null }, { doubt: expect.any(String) }],
    });
    await expect(aStandardCart(api, carried([part(file)]))).rejects.toMatchObject({ status: 409 });
  });

  test.each([
    [{ instant_orders: false }, "confirm every price"],
    [{ instant_max_price: 60 }, "more than R 60.00"],
    [{ instant_max_hours: 1 }, "more than 1 h"],
  ])("past the owner's limit %o, even one that is set after Review", async (change, why) => {
    const checkout = await aCheckout(api, [part(block, 3)]);
    await settle(change);

    expect(await place(api, checkout)).toMatchObject({
      status: 409,
      body: { code: "needs_review", message: expect.stringContaining(why) },
    });
    expect((await estimateOf(block, "quantity=3")).instant).toBe(false);
    expect((await anOwnersOrder(api, [part(block, 3)])).items).toHaveLength(1);
  });

  test("when parts that are each under the limit pass it together", async () => {
    await settle({ instant_max_price: (await estimateOf(block, "quantity=2")).price });
    await aCheckout(api, [part(block, 2)]);

    const { body } = await review(api, [part(block, 2), part(block, 1, { color: "Blue" })]);

    expect(body.code).toBe("needs_review");
  });
});

test("a wrong choice names its field", async () => {
  await settle({
    materials: [{ name: "Nylon", density: 1.1, price_per_gram: 2, colors: ["Black"] }],
  });
  const faultOf = async (fields) => {
    const { status, body } = await review(api, [part(knob, 1, { color: "black", ...fields })]);
    return [status, body.issues?.[0].path];
  };

  expect(await faultOf({})).toEqual([200, undefined]);
  expect(await faultOf({ color: "Red" })).toEqual([400, "items.0.color"]);
  expect(await faultOf({ color: undefined })).toEqual([400, "items.0.color"]);
  expect(await faultOf({ material: "Gold" })).toEqual([400, "items.0.material"]);
  expect(await faultOf({ quality: "best" })).toEqual([400, "items.0.quality"]);
  expect(await faultOf({ upload_id: "upl_0" })).toEqual([409, "items.0"]);
});

describe("an ordered part", () => {
  test("is a job with its file, settings, orientation and picture, and the fee is none", async () => {
    const table = await anUpload(api, "table.stl", binaryStl(TABLE));
    const order = await aPaidOrder(api, {
      items: [part(table, 2, { quality: "strong", scale: 2 })],
    });

    const jobs = await jobsOf(api, order);

    expect(jobs).toMatchObject([
      {
        title: "table.stl",
        units: 2,
        color: "Red",
        material: "PLA",
        details: "strong quality, 40% infill, 200% scale, turned",
      },
    ]);
    const [file, turned] = jobs[0].files;
    expect((await api.admin.get(file.url)).status).toBe(200);
    expect((await fetch(jobs[0].image_url)).headers.get("content-type")).toBe("image/webp");
    const laid = await anUpload(
      api,
      "laid.stl",
      new Uint8Array(await (await fetch(api.shop.url + turned.url)).arrayBuffer()),
    );
    expect(laid.estimate).toMatchObject({ size_mm: [80, 80, 46], support_grams: 0 });
    const invoice = await pdfText(await downloadPdf(api, (await invoicesOf(api, order))[0]));
    expect(invoice).toMatch(/table\.stl.*Red PLA, strong quality.*Set-up for your parts/s);
  });

  test("keeps its price through an edit, and can be replaced", async () => {
    const order = await aPaidOrder(api, { items: [part(block)] });
    const before = await ownerView(api, order);

    await ok(edit(api, order, ([line, fee]) => [{ ...line, quantity: 2 }, fee]));
    const edited = await ownerView(api, order);
    const { order: again } = await ok(replace(api, edited));

    expect(edited.total).toBeCloseTo(before.total + before.items[0].unit_price, 2);
    expect(await jobsOf(api, again)).toMatchObject([
      { title: "block.stl", files: [{ name: "block.stl" }, { name: "Laid out as priced" }] },
    ]);
  });

  test("goes back into the basket when its order is cancelled", async () => {
    const order = await placeOrder(api, { items: [part(block, 2, { quality: "draft" })] });

    const { basket } = await buyerView(api, order);

    expect((await aCheckout(api, basket)).total).toBe(order.total);
  });

  test("shows a stranger nothing of its file, and is erased with its buyer", async () => {
    const [word, customer] = [unique(), aCustomer()];
    const file = await anUpload(api, `${word}.stl`);
    const order = await aPaidOrder(api, { customer, items: [part(file)] });

    const { text } = await api.store.get(`/store/tracking/${order.reference}`);
    await ok(act(api, order, "status", { status: "received" }));
    await ok(api.admin.post("/admin/shop/erasures", { email: customer.email }));

    expect([text.includes(word), text.includes(file.id)]).toEqual([false, false]);
    expect(await placesHolding(api, [word, file.id])).toEqual(["invoice.contents"]);
    expect((await client(api.shop).get(`/files/${file.id}`)).status).toBe(404);
  });
});

test("a quoted print has its model's picture, for nobody but its customer", async () => {
  const quote = await aQuote(api, { uploads: [{ id: block.id, color: "Blue" }] });
  const priced = await ok(
    api.admin.post(`/admin/shop/quotes/${quote.id}/price`, { name: "Block", price: 90 }),
  );
  const { id, url } = priced.quote.custom_print;
  const key = new URL(url).searchParams.get("key");
  const pictureOf = async () =>
    (await ok(api.store.get(`/store/custom-prints/${id}?key=${key}`))).custom_print.image_url;

  const order = await placeOrder(api, { items: [{ custom_print_id: id, key, quantity: 1 }] });

  expect((await fetch(await pictureOf())).headers.get("content-type")).toBe("image/webp");
  expect((await api.store.get(`/store/tracking/${order.reference}`)).text).not.toContain(block.id);
  await ok(api.admin.post(`/admin/shop/custom-prints/${id}`, { is_private: false }));
  expect(await pictureOf()).toBeNull();
});

test("real grams and times are compared with the estimates, and give the calibration", async () => {
  const order = await aPaidOrder(api, { items: [part(block)] });
  const [job] = await jobsOf(api, order);
  const record = async (real) => (await ok(act(api, order, `trials/${job.id}`, real))).comparison;
  onTestFinished(() => record({}));

  await record({ grams: 1, minutes: 1 });
  const slower = await record({ grams: job.grams * 1.1, minutes: job.minutes * 1.25 });
  await settle({ time_calibration: slower.time_calibration });

  expect(slower).toMatchObject({
    grams_ratio: 1.1,
    time_ratio: 1.25,
    time_calibration: 1.25,
    trials: [{ job_id: job.id }],
  });
  expect((await ok(api.admin.get("/admin/shop/trials"))).comparison).toMatchObject({
    time_ratio: 1,
    time_calibration: 1.25,
  });
  expect(await record({})).toMatchObject({ trials: [], time_calibration: null });
});

test("small parts that go as a request share one minimum too", async () => {
  const quote = await aQuote(api, { uploads: [knob, washer].map(({ id }) => ({ id })) });

  expect([quote.files.map(({ estimate }) => estimate.price), quote.estimate_total]).toEqual([
    [50, 50],
    50,
  ]);
});

test("parts that are spread across their file still fit a parcel, and their job has them laid out", async () => {
  const spread = await anUpload(
    api,
    "spread.stl",
    binaryStl(together(cube(30), cube(30, [740, 0, 50]))),
  );

  const order = await aPaidOrder(api, { items: [part(spread)], delivery: TO_LOCKER });

  expect((await jobsOf(api, order))[0].files.map(({ name }) => name)).toEqual([
    "spread.stl",
    expect.stringContaining("as priced"),
  ]);
});
