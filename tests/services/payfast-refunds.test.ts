import { beforeEach, expect, test } from "vitest";
import { act, medusaOrder, ok, ownerView, placeOrder, unique } from "../builders/index.ts";
import { aNotice, notify } from "../stand-ins/payfast.ts";
import { api, payfast, shop } from "./shop.ts";

beforeEach(() => {
  Object.assign(payfast, {
    refundRoute: "PAYMENT_SOURCE",
    refundReply: "ok",
    refunds: [],
    refundTerms: {},
  });
});

const concernsOf = async (order) =>
  (await ok(api.admin.get("/admin/shop/money"))).concerns.filter(
    ({ reference }) => reference === order.reference,
  );

async function aPaidOrder() {
  const order = await placeOrder(api, { price: 103, payment_method: "payfast" });
  await notify(shop, aNotice(order));
  await expect.poll(() => ownerView(api, order)).toMatchObject({ paid: true });
  payfast.refundable = 10_300;
  return order;
}
const refund = (order, amount, request_id = unique()) =>
  act(api, order, "refunds", { method: "payfast", amount, reason: "Arrived broken", request_id });

test("a refund goes out in cents, once for a double tap, and shows in Medusa", async () => {
  const order = await aPaidOrder();

  await Promise.all([refund(order, "19,99", "tap"), refund(order, "19,99", "tap")]);

  expect(order.payment.fields).toContainEqual(["amount", "103.00"]);
  expect(payfast.refunds).toEqual(["1999"]);
  expect(await ownerView(api, order)).toMatchObject({
    paid: true,
    amount_refunded: 19.99,
    concerns: [],
  });
  expect((await medusaOrder(api, order)).payment_status).toBe("partially_refunded");
  expect((await refund(order, 83.02)).body.message).toContain("At most R 83.01");
});

test("a refund whose answer was lost is looked up, not sent again", async () => {
  const order = await aPaidOrder();
  payfast.refundReply = "lost";

  const first = await refund(order, 50);
  const meanwhile = await concernsOf(order);
  const second = await refund(order, 50, "second");
  await ok(refund(order, 50, "second"));

  expect(first.status).toBe(502);
  expect(meanwhile).toMatchObject([{ kind: "refund_unconfirmed", amount: 50 }]);
  expect(second.body.order).toMatchObject({ amount_refunded: 50, concerns: [] });
  expect(payfast.refunds).toEqual(["5000"]);
});

test("another amount after a lost answer is refused, with the amount that went", async () => {
  const order = await aPaidOrder();
  payfast.refundReply = "lost";
  await refund(order, 99, "form");

  expect(await refund(order, 2, "form")).toMatchObject({
    status: 409,
    body: { code: "already_recorded", message: expect.stringContaining("R 99.00") },
  });
  expect(payfast.refunds).toEqual(["9900"]);
});

test("a refund that PayFast refused leaves its request id free", async () => {
  const order = await aPaidOrder();
  payfast.refundReply = "refused";
  await refund(order, 99, "form");
  payfast.refundReply = "ok";

  expect((await ok(refund(order, 20, "form"))).order.amount_refunded).toBe(20);
});

test("a refund that never arrived is sent again, once PayFast has had time to show it", async () => {
  const order = await aPaidOrder();
  payfast.refundReply = "unheard";
  await refund(order, 50);
  payfast.refundReply = "ok";

  const tooSoon = await refund(order, 50);
  await api.sql(
    "update shop_order_refund set at = at - interval '2 minutes' where state = 'unconfirmed'",
  );
  const later = await refund(order, 50);

  expect(tooSoon.status).toBe(409);
  expect(later.body.order.refunds).toMatchObject([{ state: "failed" }, { state: "done" }]);
  expect(payfast.refunds).toEqual(["5000"]);
});

const NOT_AVAILABLE = {
  status: "NOT_AVAILABLE",
  amount_available_for_refund: 0,
  errors: ["Funds are on hold.", "Try on Monday"],
};

test("a refund without an answer does not count as made because PayFast has stopped refunding", async () => {
  const order = await aPaidOrder();
  payfast.refundReply = "unheard";
  await refund(order, 50);
  payfast.refundTerms = NOT_AVAILABLE;

  expect((await act(api, order, "refunds/check")).body.message).toContain("Funds are on hold");

  expect(await concernsOf(order)).toMatchObject([{ kind: "refund_unconfirmed", amount: 50 }]);
});

test.each([
  [{ refundRoute: "BANK_PAYOUT" }, "cannot send this back"],
  [{ refundTerms: NOT_AVAILABLE }, "It says: Funds are on hold; Try on Monday. Refund it in"],
  [
    { refundTerms: { ...NOT_AVAILABLE, amount_available_for_refund: undefined } },
    "Funds are on hold",
  ],
  [
    { refundRoute: "NOT_AVAILABLE", refundTerms: { errors: ["Card has expired"] } },
    "Card has expired",
  ],
  [{ refundReply: "refused" }, "Balance too low"],
])("with %j the owner is told why, and the money is still owed", async (behaviour, reason) => {
  const order = await aPaidOrder();
  await ok(act(api, order, "status", { status: "cancelled" }));
  Object.assign(payfast, behaviour);

  expect((await refund(order, 103)).body.message).toContain(reason);

  expect(await concernsOf(order)).toMatchObject([{ kind: "refund_owed", amount: 103 }]);
});
