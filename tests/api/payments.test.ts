import { describe, expect, test } from "vitest";
import { formSignature } from "../../demo/src/practice-payfast/signing.ts";
import { PUBLIC_PAYFAST_PASSPHRASE } from "../../domain/src/platform/environment.ts";
import {
  aCheckout,
  act,
  ageOrder,
  aProduct,
  buyerView,
  connect,
  medusaOrder,
  ok,
  ownerView,
  place,
  placeOrder,
  queuedFor,
  runJob,
  singles,
  stockOf,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const asBuyer = (order, action, body = {}) =>
  api.store.post(`/store/tracking/${order.reference}/${action}`, { key: order.key, ...body });
const refundByHand = (order, amount) =>
  act(api, order, "refunds", {
    method: "by_hand",
    amount,
    reason: "Sent by EFT",
    request_id: unique(),
  });

describe("the owner's marks", () => {
  test("paid, undone and paid again, with Medusa following and a double tap counting once", async () => {
    const order = await placeOrder(api, { price: 190 });
    const medusa = async () => {
      const { payment_status, total, summary } = await medusaOrder(api, order);
      return [payment_status, total, summary.paid_total];
    };

    await Promise.all([1, 2].map(() => ok(act(api, order, "paid", { paid: true }))));
    expect(await medusa()).toEqual(["captured", 190, 190]);

    const undone = await ok(act(api, order, "paid", { paid: false }));
    expect(undone.order).toMatchObject({
      paid: false,
      amount_received: 0,
      receipts: [{ voided_at: expect.any(String) }],
    });
    expect(await medusa()).toEqual(["awaiting", 190, 0]);
    expect(await queuedFor(api, order)).toEqual(["order_placed"]);

    await Promise.all([1, 2].map(() => ok(act(api, order, "paid", { paid: true, amount: 100 }))));
    expect(await medusa()).toEqual(["partially_captured", 190, 100]);
    await ok(act(api, order, "paid", { paid: true }));
    expect(await medusa()).toEqual(["captured", 190, 190]);
  });

  test("too much is flagged until it is refunded or kept", async () => {
    const order = await placeOrder(api);

    const over = await ok(act(api, order, "paid", { paid: true, amount: "R130,00" }));
    const part = await ok(refundByHand(order, 20));
    const kept = await ok(act(api, order, "keep-excess"));

    expect(over.order.concerns).toMatchObject([{ kind: "over", amount: 30 }]);
    expect(part.order.concerns).toMatchObject([{ kind: "over", amount: 10 }]);
    expect(kept.order).toMatchObject({ paid: true, concerns: [] });
  });

  test("a cancelled order is not refunded, in Medusa either, until the money has gone back", async () => {
    const order = await placeOrder(api);
    await ok(act(api, order, "paid", { paid: true }));

    await ok(api.admin.delete(`/admin/shop/orders/${order.reference}`));
    expect((await buyerView(api, order)).payment_state).toBe("refund_owed");
    expect(await medusaOrder(api, order)).toMatchObject({
      status: "canceled",
      payment_status: "captured",
      total: 100,
    });

    await ok(refundByHand(order, 100));
    expect((await medusaOrder(api, order)).payment_status).toBe("refunded");
    expect((await api.store.get(`/store/tracking/${order.reference}`)).status).toBe(404);
    expect((await ok(api.admin.get(`/admin/shop/orders?q=${order.reference}`))).count).toBe(0);
    expect((await ownerView(api, order)).receipts).toHaveLength(1);
  });
});

test("Medusa's routes that would go round the receipts name the shop's page", async () => {
  const { id, payment_collections } = await medusaOrder(api, await placeOrder(api));
  const paths = [
    ...["cancel", "complete", "fulfillments", "payment-sessions/authorize"].map(
      (action) => `orders/${id}/${action}`,
    ),
    `payment-collections/${payment_collections[0].id}/mark-as-paid`,
    ...[
      "payments/pay_1/capture",
      "payments/pay_1/refund",
      "order-edits",
      "returns",
      "draft-orders",
      "reservations",
    ],
  ];

  for (const path of paths) {
    const { status, body } = await api.admin.post(`/admin/${path}`);
    expect([path, status, body.message]).toEqual([
      path,
      409,
      expect.stringContaining("/app/shop-orders"),
    ]);
  }
});

describe("the buyer", () => {
  test("can switch method, and Medusa's session follows", async () => {
    const order = await placeOrder(api, { payment_method: "payfast" });

    const { payment } = await ok(asBuyer(order, "payment", { payment_method: "bank-transfer" }));

    expect(payment).toMatchObject({
      method: "bank-transfer",
      reference: order.reference,
      amount: 100,
    });
    const sessions = await api.sql(
      "select provider_id from payment_session join shop_order using (payment_collection_id) where reference = $1",
      [order.reference],
    );
    expect(sessions).toEqual([{ provider_id: expect.stringContaining("bank-transfer") }]);
  });

  test("can cancel while unpaid and pending, which frees the stock once", async () => {
    const product = await aProduct(api);
    const order = await placeOrder(api, { items: [singles(product, 3, "Blue")] });
    const started = await placeOrder(api, { items: [singles(product)] });
    await ok(act(api, started, "status", { status: "confirmed" }));

    const [{ tracking }] = await Promise.all([1, 2].map(() => ok(asBuyer(order, "cancel"))));

    expect(tracking).toMatchObject({ status: "cancelled", basket: [singles(product, 3, "Blue")] });
    expect(await stockOf(api, product)).toBe(9);
    expect((await asBuyer(order, "payment", { payment_method: "payfast" })).status).toBe(409);
    expect((await asBuyer(started, "cancel")).status).toBe(409);
  });

  test("is told why PayFast does not take R4.99", async () => {
    const checkout = await aCheckout(api, [singles(await aProduct(api, { price: 4.99 }))]);

    const { status, body } = await place(api, checkout, { payment_method: "payfast" });

    expect([status, body.message]).toEqual([400, expect.stringContaining("R 5.00 or more")]);
  });
});

describe("unpaid orders", () => {
  const tend = () => Promise.all([runJob(api, "tend-orders"), runJob(api, "tend-orders")]);

  test("a PayFast order is reminded once, then cancelled and its stock released", async () => {
    const product = await aProduct(api);
    const order = await placeOrder(api, {
      items: [singles(product, 4)],
      payment_method: "payfast",
    });

    await ageOrder(api, order, "13 hours");
    await tend();
    expect(await stockOf(api, product)).toBe(6);
    await ageOrder(api, order, "12 hours");
    await tend();

    expect((await buyerView(api, order)).status).toBe("cancelled");
    expect(await queuedFor(api, order)).toEqual([
      "order_placed",
      "payment_reminder",
      "order_cancelled",
    ]);
    expect(await stockOf(api, product)).toBe(10);
  });

  test("a transfer expires too, unless it has a receipt or was started", async () => {
    const [idle, partPaid, started] = [
      await placeOrder(api),
      await placeOrder(api),
      await placeOrder(api),
    ];
    await ok(act(api, partPaid, "paid", { paid: true, amount: 1 }));
    await ok(act(api, started, "status", { status: "started_printing" }));
    for (const order of [idle, partPaid, started]) await ageOrder(api, order, "20 days");

    await tend();

    expect((await ownerView(api, idle)).status).toBe("cancelled");
    expect(await ownerView(api, partPaid)).toMatchObject({
      status: "pending",
      concerns: [{ kind: "short" }],
    });
    expect(await ownerView(api, started)).toMatchObject({
      status: "started_printing",
      concerns: [{ kind: "overdue" }],
    });
  });
});

describe("the practice page", () => {
  const submit = (url, fields) =>
    fetch(url, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });

  test("refuses a form whose amount was changed", async () => {
    const { payment } = await placeOrder(api, { payment_method: "payfast" });

    const reply = await submit(payment.url, {
      ...Object.fromEntries(payment.fields),
      amount: "5.00",
    });

    expect([reply.status, await reply.text()]).toEqual([
      400,
      expect.stringContaining("signature does not match"),
    ]);
  });

  test("refuses a signed form whose amount is no sum of money", async () => {
    const { payment } = await placeOrder(api, { payment_method: "payfast" });
    const form = new URLSearchParams(payment.fields);
    form.set("amount", "1e999");
    form.set("signature", formSignature(form, PUBLIC_PAYFAST_PASSPHRASE));

    const reply = await submit(new URL("pay", payment.url), form);

    expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining("amount")]);
  });

  test("pays an order with no return to the shop, and refunds it", async () => {
    const order = await placeOrder(api, { payment_method: "payfast" });

    const reply = await submit(new URL("pay", order.payment.url), order.payment.fields);

    expect(reply.headers.get("location")).toContain(`/order-confirmation?ref=${order.reference}`);
    await expect
      .poll(async () => (await buyerView(api, order)).paid, { timeout: 15_000 })
      .toBe(true);
    const refund = {
      method: "payfast",
      amount: 100,
      reason: "Zoë's print (2*) broke",
      request_id: "one",
    };
    expect((await ok(act(api, order, "refunds", refund))).order.payment_state).toBe("refunded");
  });
});
