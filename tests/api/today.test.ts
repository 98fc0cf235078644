import { todaySchema } from "@lbl/domain/today/schemas";
import { expect, test } from "vitest";
import {
  act,
  aProduct,
  changeProduct,
  connect,
  ok,
  placeOrder,
  singles,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const readToday = async () =>
  todaySchema.parse((await ok(api.admin.get("/admin/shop/today"))).today);
const cents = (rand: number) => Math.round(rand * 100);

/** The shop is shared, so this gives what has changed since it was called. */
async function watchToday() {
  const before = await readToday();
  return async () => {
    const { piles, sales } = await readToday();
    return {
      piles: piles.flatMap(({ view, count }, at) => (count > before.piles[at].count ? view : [])),
      orders: sales.orders - before.sales.orders,
      thisMonth: cents(sales.total - before.sales.total),
      firstDay: cents(sales.days[0].total - before.sales.days[0].total),
      lastMonth: cents(sales.last_month_total - before.sales.last_month_total),
    };
  };
}

test("an order goes from pile to pile, and is a sale for what the shop keeps of it", async () => {
  const change = await watchToday();
  const order = await placeOrder(api, { price: 199.99 });
  const concerns = async () =>
    (await readToday()).concerns.flatMap((it) => (it.reference === order.reference ? it.kind : []));

  expect((await readToday()).piles[0].orders[0].reference).toBe(order.reference);
  await ok(act(api, order, "paid", { paid: true, amount: 50 }));
  expect(await change()).toMatchObject({ piles: ["awaiting_payment"], orders: 0, thisMonth: 0 });
  expect(await concerns()).toEqual(["short"]);

  await ok(act(api, order, "paid", { paid: true, amount: 160 }));
  expect(await change()).toMatchObject({ piles: ["to_print"], orders: 1, thisMonth: 19999 });
  expect(await concerns()).toEqual(["over"]);

  const refund = { method: "by_hand", amount: 30, reason: "A scratch", request_id: unique() };
  await ok(act(api, order, "refunds", refund));
  await ok(act(api, order, "status", { status: "finished_printing" }));
  expect(await change()).toMatchObject({ piles: ["to_pack"], thisMonth: 18000 });
  expect(await concerns()).toEqual([]);

  await ok(act(api, order, "status", { status: "packed" }));
  expect(await change()).toMatchObject({ piles: ["to_send"] });

  await ok(act(api, order, "status", { status: "cancelled" }));
  expect(await change()).toMatchObject({ piles: [], orders: 0, thisMonth: 0 });
  expect(await concerns()).toEqual(["refund_owed"]);
});

test("the month starts at midnight in South Africa", async () => {
  const change = await watchToday();
  const order = await placeOrder(api, { price: 100 });
  await ok(act(api, order, "paid", { paid: true }));
  const midnight = Date.parse(`${(await readToday()).date.slice(0, 7)}-01T00:00+02:00`);
  const placeAt = (time: number) =>
    api.sql("update shop_order set placed_at = $2 where reference = $1", [
      order.reference,
      new Date(time),
    ]);

  await placeAt(midnight);
  expect(await change()).toMatchObject({ thisMonth: 10000, firstDay: 10000, lastMonth: 0 });
  await placeAt(midnight - 1000);
  expect(await change()).toMatchObject({ thisMonth: 0, firstDay: 0, lastMonth: 10000 });
});

test("low stock and failed messages are put before the owner", async () => {
  const product = await aProduct(api, { stock: 4 });
  const madeToOrder = await aProduct(api, { stock: null });
  const low = async () =>
    (await readToday()).low_stock.filter(({ id }) => [product.id, madeToOrder.id].includes(id));
  expect(await low()).toEqual([]);

  const { reference } = await placeOrder(api, { items: [singles(product)] });
  expect(await low()).toEqual([{ id: product.id, title: product.title, stock: 3 }]);
  await changeProduct(api, product, { published: false });
  expect(await low()).toEqual([]);

  const before = (await readToday()).failed_messages.count;
  await api.sql(
    `update outbox_message set state = 'failed', updated_at = now()
     where reference = $1 and audience = 'buyer'`,
    [reference],
  );
  const { count, messages } = (await readToday()).failed_messages;
  expect(count).toBe(before + 1);
  expect(messages[0]).toMatchObject({ reference, channel: "email", audience: "buyer" });
});
