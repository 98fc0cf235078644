import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  aCustomer,
  act,
  ageOrder,
  aProduct,
  buyerView,
  changeProduct,
  connect,
  medusaOrder,
  ok,
  ownerView,
  packs,
  placeOrder,
  queuedFor,
  runJob,
  singles,
  stockOf,
  THREE_PACK,
  TO_DOOR,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const setStatus = (order, status, fields = {}) => act(api, order, "status", { status, ...fields });

describe("statuses", () => {
  test("Courier needs a waybill, a double tap is one entry, and undo withdraws the message", async () => {
    const order = await placeOrder(api, { delivery: TO_LOCKER });
    expect((await setStatus(order, "couriered")).body.issues).toMatchObject([
      { path: "waybill_number" },
    ]);

    await Promise.all(
      [1, 2].map(() => ok(setStatus(order, "couriered", { waybill_number: " PUDO123 " }))),
    );
    const received = (await ok(setStatus(order, "received"))).order;
    await Promise.all(
      [1, 2].map(() => ok(act(api, order, "undo", { entry_id: received.undo_entry_id }))),
    );

    expect(received.delivered).toBe(true);
    expect(await ownerView(api, order)).toMatchObject({ status: "couriered", delivered: false });
    expect((await buyerView(api, order)).history).toMatchObject([
      { status: "pending" },
      { status: "couriered", waybill_number: "PUDO123" },
    ]);
    expect(await queuedFor(api, order)).toEqual(["order_placed", "status_changed"]);
  });

  test("cancelling after the goods left asks whether they came back, and is final", async () => {
    const product = await aProduct(api);
    const order = await placeOrder(api, { items: [singles(product, 2)], delivery: TO_DOOR });
    await ok(setStatus(order, "couriered", { waybill_number: "W1" }));

    expect((await setStatus(order, "cancelled")).body.issues).toMatchObject([
      { path: "goods_returned" },
    ]);
    await ok(setStatus(order, "cancelled", { goods_returned: false }));

    expect(await stockOf(api, product)).toBe(8);
    expect((await setStatus(order, "packed")).status).toBe(409);
  });

  test("the event stream sends the order at once and after a change", async () => {
    const order = await placeOrder(api);
    const reply = await fetch(`${api.shop.url}/store/tracking/${order.reference}/events`, {
      headers: api.store.headers,
    });
    let heard = "";

    for await (const chunk of reply.body!.pipeThrough(new TextDecoderStream())) {
      if (!heard) await ok(setStatus(order, "packed"));
      heard += chunk;
      if (heard.includes('"status":"packed"')) break;
    }

    const [first] = heard.split("\n\n");
    expect(JSON.parse(first!.replace("data: ", "")).tracking).toMatchObject({
      status: "pending",
      customer_name: "Thandi E.",
    });
  });
});

test("corrected details replace the old ones, in Medusa too", async () => {
  const order = await placeOrder(api, { delivery: TO_LOCKER });
  const customer = aCustomer({ first_name: "Lerato" });

  await ok(act(api, order, "details", { customer, delivery: TO_DOOR }));

  expect((await ownerView(api, order)).delivery).toEqual(TO_DOOR);
  expect(await medusaOrder(api, order)).toMatchObject({
    email: customer.email,
    custom_display_id: order.reference,
    shipping_address: { first_name: "Lerato", postal_code: "0083" },
  });

  await ok(act(api, order, "details", { customer, delivery: { ...TO_DOOR, suburb: undefined } }));
  expect((await medusaOrder(api, order)).shipping_address.address_2).toBe("");
});

test("the list searches, filters and sorts on the server", async () => {
  const tag = unique();
  const zoe = await placeOrder(api, {
    price: 50,
    customer: aCustomer({ first_name: "Zoë", last_name: tag }),
    delivery: TO_DOOR,
  });
  const anna = await placeOrder(api, {
    price: 500,
    customer: aCustomer({ first_name: "anna", last_name: tag }),
  });
  await ok(act(api, anna, "paid", { paid: true }));
  const found = async (query) =>
    (await ok(api.admin.get(`/admin/shop/orders?${new URLSearchParams(query)}`))).orders.map(
      ({ reference }) => reference,
    );

  expect(await found({ q: tag })).toEqual([anna.reference, zoe.reference]);
  expect(await found({ q: tag, sort: "total", direction: "asc" })).toEqual([
    zoe.reference,
    anna.reference,
  ]);
  expect(await found({ q: tag, sort: "customer", direction: "desc" })).toEqual([
    zoe.reference,
    anna.reference,
  ]);
  expect(await found({ q: `ZOE ${tag} pretoria` })).toEqual([zoe.reference]);
  expect(await found({ q: zoe.reference.toLowerCase().replace("-", " ") })).toEqual([
    zoe.reference,
  ]);
  expect(await found({ q: tag, view: "to_print" })).toEqual([anna.reference]);
  expect(await found({ q: tag, paid: "false" })).toEqual([zoe.reference]);
  expect(await found({ q: "%" })).toEqual([]);
});

test(
  "stock stays right through any statuses, undo, cancelling, closing and bundle edits",
  { timeout: 120_000 },
  async () => {
    const which = fc.integer({ min: 0, max: 1 });
    const step = fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({
          which,
          status: fc.constantFrom("pending", "packed", "couriered", "received"),
        }),
      },
      fc.record({ which, undo: fc.constant(true) }),
      fc.record({ which, cancel: fc.boolean() }),
      { weight: 2, arbitrary: fc.record({ which, close: fc.constant(true) }) },
      fc.record({ which, packSize: fc.constantFrom(0, 2, 5) }),
    );
    const outcomes = new Set();

    const property = fc.asyncProperty(
      fc.array(step, { minLength: 10, maxLength: 10 }),
      async (steps: any[]) => {
        let product = await aProduct(api, { stock: 20, bundles: [THREE_PACK] });
        const orders = [
          {
            units: 7,
            ...(await placeOrder(api, {
              items: [packs(product, 2), singles(product)],
              delivery: TO_DOOR,
            })),
          },
          { units: 3, ...(await placeOrder(api, { items: [packs(product)], delivery: TO_DOOR })) },
        ];
        const model = { stocked: 20, reserved: 10 };
        const end = (order, outcome) => {
          outcomes.add(outcome);
          order.ended = true;
          model.reserved -= order.units;
          if (outcome !== "released") model.stocked -= order.units;
        };

        for (const { which, status, undo, cancel, close, packSize } of steps) {
          const order = orders[which]!;
          const before = await ownerView(api, order);
          const hasLeft = ["couriered", "received"].includes(before.status);
          if (status) {
            expect((await setStatus(order, status, { waybill_number: "W1" })).status).toBe(
              order.ended ? 409 : 200,
            );
          } else if (undo && before.undo_entry_id) {
            await ok(act(api, order, "undo", { entry_id: before.undo_entry_id }));
          } else if (cancel !== undefined && !order.ended) {
            await ok(setStatus(order, "cancelled", { goods_returned: cancel }));
            end(order, hasLeft && !cancel ? "lost" : "released");
          } else if (close && hasLeft && !order.ended) {
            await ageOrder(api, order, "61 days");
            await runJob(api, "tend-orders");
            end(order, "closed");
          } else if (packSize !== undefined) {
            const bundles = packSize
              ? [
                  {
                    ...THREE_PACK,
                    variant_id: product.bundles[0]?.variant_id,
                    unit_count: packSize,
                  },
                ]
              : [];
            product = await changeProduct(api, product, { bundles });
          }

          const [level] = await api.sql(
            `select stocked_quantity::int as stocked, reserved_quantity::int as reserved from inventory_level
         join product_variant_inventory_item using (inventory_item_id) where variant_id = $1`,
            [product.variant_id],
          );
          expect(level).toEqual(model);
          expect(await stockOf(api, product)).toBe(model.stocked - model.reserved);
        }
      },
    );

    const lostParcel = [
      { which: 0, status: "couriered" },
      { which: 0, packSize: 5 },
      { which: 0, cancel: false },
    ];
    await fc.assert(property, {
      seed: 650,
      numRuns: 9,
      examples: [[lostParcel]],
      endOnFailure: true,
    });
    expect(outcomes).toEqual(new Set(["released", "lost", "closed"]));
  },
);
