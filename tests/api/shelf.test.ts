import { afterEach, describe, expect, test } from "vitest";
import {
  aCheckout,
  act,
  anOwnersOrder,
  aPaidOrder,
  aProduct,
  aSale,
  aShelfProduct,
  aStandardCart,
  changeProduct,
  complete,
  connect,
  edit,
  inQueue,
  jobsOf,
  mark,
  ok,
  ownerView,
  packs,
  place,
  placeOrder,
  printForStock,
  replace,
  review,
  shelfOf,
  singles,
  stockOf,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const setOut = (colors_out: string[]) => ok(api.admin.post("/admin/shop/settings", { colors_out }));
afterEach(() => setOut([]));

const setStatus = (order, status, fields = {}) => act(api, order, "status", { status, ...fields });
const isIn = async (view: string, { reference }) =>
  (await ok(api.admin.get(`/admin/shop/orders?view=${view}&q=${reference}`))).count === 1;
const toPrint = async (order) =>
  (await ownerView(api, order)).items.flatMap(({ jobs }) =>
    jobs.map(({ units, color }) => `${units} ${color}`),
  );

test("20 shoppers race for the last 2 Red, with Blue in stock", async () => {
  const product = await aShelfProduct(api, { shelf: { Red: 2, Blue: 50 } });
  const checkouts = await Promise.all(
    Array.from({ length: 20 }, () => aCheckout(api, [singles(product, 1, "Red")])),
  );

  const replies = await Promise.all(checkouts.map((checkout) => place(api, checkout)));

  expect(replies.filter(({ status }) => status === 200)).toHaveLength(2);
  expect(replies.filter(({ body }) => body.code === "out_of_stock")).toHaveLength(18);
  const shown = await ok(api.store.get(`/store/catalog/products/${product.id}`));
  expect(shown.product).toMatchObject({ stock: 50, shelf: { Red: 0, Blue: 50, Black: 0 } });
});

test("a shelf unit skips the queue once it is paid for, and undoing the payment takes that back", async () => {
  const product = await aShelfProduct(api, { print_more: true, lead_days: 9 });
  const [ready, printed] = await Promise.all(
    [2, 3].map((count) => aCheckout(api, [singles(product, count, "Red")])),
  );
  const page = await ok(api.store.get(`/store/catalog/products/${product.id}`));
  expect(ready.expected_dispatch < printed.expected_dispatch).toBe(true);
  expect([page.expected_dispatch, page.dispatch.from_shelf]).toEqual([
    ready.expected_dispatch,
    ready.expected_dispatch,
  ]);
  const { order } = await ok(place(api, ready));
  expect(await isIn("to_pack", order)).toBe(false);

  await ok(act(api, order, "paid", { paid: true }));
  expect([
    await isIn("to_pack", order),
    await isIn("to_print", order),
    await jobsOf(api, order),
  ]).toEqual([true, false, []]);

  expect((await ok(act(api, order, "paid", { paid: false }))).order.status).toBe("pending");
});

test("of a mixed pack half on the shelf, the rest is queued, and cancelling puts back what was taken", async () => {
  const product = await aShelfProduct(api, { print_more: true });
  const cart = await aStandardCart(api, [
    packs(product, 2, { Red: 2, Blue: 1 }),
    singles(product, 1, "Red"),
  ]);
  const order = await ok(complete(api, cart));
  await ok(act(api, order, "paid", { paid: true }));

  expect(await toPrint(order)).toEqual(["2 Red", "1 Red"]);
  expect(await shelfOf(api, product)).toEqual({ Red: 0, Blue: 3, Black: 0 });
  expect(
    (await api.admin.get(`/admin/shop/orders/${order.reference}/packing-slip`)).text,
  ).toContain("2 from the shelf");

  await ok(mark(api, (await jobsOf(api, order))[0], "printed"));
  await ok(setStatus(order, "cancelled"));
  expect(await shelfOf(api, product)).toEqual({ Red: 2, Blue: 5, Black: 0 });
});

test("without print more, lines that share a colour are added up", async () => {
  const product = await aShelfProduct(api);
  const { body } = await review(api, [
    singles(product, 1, "Red"),
    packs(product, 1, { Red: 2, Blue: 1 }),
  ]);
  expect(body).toMatchObject({
    code: "out_of_stock",
    issues: [
      { path: "items.1", message: expect.stringContaining(`Only 2 of ${product.title} in Red`) },
    ],
  });
});

test("what is on the shelf sells while its filament is out, and at most ten more are printed", async () => {
  const product = await aShelfProduct(api, { print_more: true });
  const statusOf = async (count, color) =>
    (await review(api, [singles(product, count, color)])).status;
  await setOut(["Red"]);
  expect([
    await statusOf(2, "Red"),
    await statusOf(3, "Red"),
    await statusOf(15, "Blue"),
    await statusOf(16, "Blue"),
  ]).toEqual([200, 409, 200, 400]);
});

test("a product without colours has one number", async () => {
  const product = await aShelfProduct(api, { colors: [], shelf: 4 });
  const order = await aPaidOrder(api, { items: [packs(product)] });
  expect([await shelfOf(api, product), await toPrint(order)]).toEqual([1, []]);
  expect((await review(api, [singles(product, 2)])).status).toBe(409);
});

describe("the owner", () => {
  test("corrects a count without losing a sale made meanwhile, and once", async () => {
    const [product, pooled] = [await aShelfProduct(api), await aProduct(api)];
    await placeOrder(api, { items: [singles(product, 2, "Blue"), singles(pooled)] });
    const correct = ({ id, variant_id }, count) =>
      api.admin.post(`/admin/shop/products/${id}/counts`, {
        request_id: id,
        counts: [{ variant_id, ...count }],
      });

    await Promise.all(
      [1, 2].map(() => ok(correct(product, { color: "blue", stock: 9, stock_was: 5 }))),
    );
    await ok(correct(pooled, { stock: 8, stock_was: 10 }));
    await changeProduct(api, product, { shelf: { Red: 3 }, shelf_was: { Red: 2 } });

    expect([await shelfOf(api, product), await stockOf(api, pooled)]).toEqual([
      { Red: 3, Blue: 7, Black: 0 },
      7,
    ]);
  });

  test.each([
    [{ stock: 5 }, "stock"],
    [{ shelf: 5 }, "shelf"],
    [{ shelf: { Green: 1 } }, "shelf"],
  ])("is told why %j cannot be a shelf's count", async (change, path) => {
    const product = await aShelfProduct(api);
    const { body } = await api.admin.post(`/admin/shop/products/${product.id}`, change);
    expect(body.issues[0].path).toBe(path);
  });

  test("can move a product onto the shelf and off it while orders are open", async () => {
    const product = await aProduct(api);
    const pooled = await placeOrder(api, { items: [singles(product, 4)] });
    await changeProduct(api, product, { shelf: { Red: 3 } });
    const shelved = await placeOrder(api, { items: [singles(product, 1, "Red")] });
    await ok(setStatus(pooled, "cancelled"));
    expect(await stockOf(api, product)).toBe(2);

    expect(await changeProduct(api, product, { shelf: null })).toMatchObject({
      shelf: null,
      stock: 2,
    });
    expect((await setStatus(shelved, "cancelled")).status).toBe(200);
  });

  test("sells from the shelf at a market, where nothing can be printed, and takes a return back onto it", async () => {
    const product = await aShelfProduct(api, { print_more: true });
    const items = [singles(product, 3, "Red")];
    const refused = await api.admin.post("/admin/shop/orders", {
      request_id: unique(),
      items,
      handed_over: true,
    });
    expect(refused.body.code).toBe("out_of_stock");

    const sale = await aSale(api, items, { sell_anyway: true });
    const returned = [{ id: sale.items[0].id, quantity: 1, restock: true }];
    await ok(
      act(api, sale, "refunds", {
        request_id: unique(),
        method: "cash",
        amount: 100,
        reason: "Unwanted",
        returned,
      }),
    );
    expect((await shelfOf(api, product)).Red).toBe(1);

    const { order: again } = await ok(
      replace(api, sale, { items: [{ id: sale.items[0].id, quantity: 2 }] }),
    );
    expect([(await shelfOf(api, product)).Red, await toPrint(again)]).toEqual([0, ["1 Red"]]);
  });

  test("edits an order into the queue and out of it", async () => {
    const product = await aShelfProduct(api, { print_more: true });
    const order = await anOwnersOrder(api, [singles(product, 1, "Red")], {
      payment: { method: "cash" },
    });
    const setQuantity = async (quantity) =>
      (await ok(edit(api, order, ([line]) => [{ ...line, quantity }]))).order.status;

    expect([await setQuantity(4), await toPrint(order), (await shelfOf(api, product)).Red]).toEqual(
      ["started_printing", ["2 Red"], 0],
    );
    expect([await setQuantity(1), await toPrint(order), (await shelfOf(api, product)).Red]).toEqual(
      ["finished_printing", [], 1],
    );
  });
});

describe("printing for stock", () => {
  const lowStockOf = async ({ id }) =>
    (await ok(api.admin.get("/admin/shop/today"))).today.low_stock.find((entry) => entry.id === id);

  test("goes behind orders, and each printed unit lands on the shelf once", async () => {
    const product = await aShelfProduct(api, { materials: unique(), print_more: true });
    const queued = await printForStock(api, product, "black", 3);
    const order = await aPaidOrder(api, { items: [singles(product, 1, "Black")] });
    const { group, job } = await inQueue(api, queued);
    expect(group.jobs.map(({ reference }) => reference)).toEqual([order.reference, null]);
    expect((await lowStockOf(product)).shelf).toMatchObject([
      { color: "Red", stock: 2, queued: 0 },
      { color: "Black", stock: 0, queued: 3 },
    ]);

    await Promise.all([ok(mark(api, job, "printed", 3)), ok(mark(api, job, "printed", 3))]);
    expect([(await shelfOf(api, product)).Black, (await inQueue(api, queued)).job]).toEqual([
      3,
      undefined,
    ]);

    await ok(mark(api, { ...job, revision: 1 }, "undone"));
    expect([(await shelfOf(api, product)).Black, (await inQueue(api, queued)).job.done]).toEqual([
      0, 0,
    ]);
    await ok(api.admin.delete(`/admin/shop/stock-jobs/${queued.id}`));
    expect((await inQueue(api, queued)).job).toBeUndefined();
  });

  test("a waiting order can take a unit that has landed, which then cannot be unprinted", async () => {
    const product = await aShelfProduct(api, { print_more: true });
    const order = await aPaidOrder(api, { items: [singles(product, 2, "Black")] });
    const [waiting] = await jobsOf(api, order);
    const { job } = await inQueue(api, await printForStock(api, product, "Black", 1));
    expect((await mark(api, waiting, "shelved")).body.code).toBe("out_of_stock");

    await ok(mark(api, job, "printed"));
    await ok(mark(api, waiting, "shelved"));
    expect((await shelfOf(api, product)).Black).toBe(0);
    expect((await mark(api, { ...job, revision: 1 }, "undone")).status).toBe(409);

    await ok(mark(api, { ...waiting, revision: 1 }, "undone"));
    expect((await shelfOf(api, product)).Black).toBe(1);
  });
});

describe("the count stays true", () => {
  const aShelf = (Red: number) => aShelfProduct(api, { shelf: { Red }, print_more: true });
  const red = async (product) => (await shelfOf(api, product)).Red;
  const setCount = (order, quantity: number) =>
    ok(edit(api, order, ([line]) => [{ ...line, quantity }]));

  test("when units that were taken in the queue are edited off, sold, and edited back on", async () => {
    const product = await aShelf(0);
    const order = await aPaidOrder(api, { items: [singles(product, 3, "Red")] });
    await changeProduct(api, product, { shelf: { Red: 3 } });
    await ok(mark(api, (await jobsOf(api, order))[0], "shelved", 3));
    await setCount(order, 1);
    await placeOrder(api, { items: [singles(product, 2, "Red")] });

    await setCount(order, 3);

    expect(await jobsOf(api, order)).toMatchObject([{ units: 3, done: 1 }]);
  });

  test("when a line that was half printed is returned in two refunds, and then cancelled", async () => {
    const product = await aShelf(2);
    const order = await aPaidOrder(api, { items: [singles(product, 4, "Red")] });
    await ok(setStatus(order, "received"));
    const returned = [
      { id: (await ownerView(api, order)).items[0].id, quantity: 2, restock: true },
    ];
    for (const amount of [10, 20])
      await ok(
        act(api, order, "refunds", {
          method: "by_hand",
          amount,
          reason: "Returned",
          returned,
          request_id: unique(),
        }),
      );

    await ok(setStatus(order, "cancelled", { goods_returned: true }));

    expect(await red(product)).toBe(4);
  });

  test("when an order from before the shelf takes from it", async () => {
    const product = await aProduct(api);
    const order = await aPaidOrder(api, { items: [singles(product, 1, "Red")] });
    await changeProduct(api, product, { shelf: { Red: 1 } });

    await ok(mark(api, (await jobsOf(api, order))[0], "shelved"));

    expect(await red(product)).toBe(0);
  });

  test("when the shelf is switched off under an order and a job for stock", async () => {
    const product = await aShelf(5);
    const order = await aPaidOrder(api, { items: [singles(product, 1, "Red")] });
    const { job } = await inQueue(api, await printForStock(api, product, "Red", 2));
    await changeProduct(api, product, { shelf: null, stock: 0 });

    await setCount(order, 3);

    expect(await jobsOf(api, order)).toMatchObject([{ units: 2 }]);
    expect((await mark(api, job, "printed")).body.message).toContain("Its shelf is gone");
    await ok(api.admin.delete(`/admin/shop/stock-jobs/${job.id}`));
  });

  test("when a form from before the shelf is saved, and when it gets its first colour", async () => {
    const product = await aShelfProduct(api, { colors: [], shelf: 80 });
    const stale = { stock: 12, stock_was: 10, shelf: null, shelf_was: null };

    expect((await api.admin.post(`/admin/shop/products/${product.id}`, stale)).status).toBe(409);
    await changeProduct(api, product, { colors: ["Red"], shelf: {}, shelf_was: 80 });
    expect(await red(product)).toBe(80);
  });
});

test("an order that the shelf fills stays To pack when its status is undone", async () => {
  const order = await aPaidOrder(api, { items: [singles(await aShelfProduct(api), 1, "Red")] });

  await ok(act(api, order, "undo", { entry_id: (await ownerView(api, order)).undo_entry_id }));

  expect([await isIn("to_pack", order), await isIn("to_print", order)]).toEqual([true, false]);
});

test("a colour that the shelf lacks is sold out, though a personalised one could be printed", async () => {
  const questions = [{ label: "Note", kind: "text", required: false }];
  const { handle } = await aShelfProduct(api, {
    colors: ["Red", "Blue"],
    shelf: { Red: 0, Blue: 5 },
    questions,
  });

  const page = await (await fetch(`${api.shop.url}/products/${handle}`)).text();

  expect(page.replace(/<[^>]+>/g, "")).toMatch(/Colour: BlueRed Sold out/);
});
