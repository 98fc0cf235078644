import { beforeEach, describe, expect, test } from "vitest";
import {
  act,
  ageOrder,
  aProduct,
  aPromotion,
  buyerView,
  medusaOrder,
  ok,
  ownerView,
  placeOrder,
  queuedFor,
  runJob,
  singles,
  stockOf,
} from "../builders/index.ts";
import { allSent, messagesOf } from "../builders/messages.ts";
import { whileLocked } from "../builders/shop-lock.ts";
import { ADDRESS, aNotice, notify, PASSPHRASE } from "../stand-ins/payfast.ts";
import { api, payfast, shop } from "./shop.ts";

beforeEach(() => {
  payfast.verdict = "VALID";
});

const anOrder = (fields = {}) =>
  placeOrder(api, { price: 349.9, payment_method: "payfast", ...fields });
const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const concerns = async () => (await ok(api.admin.get("/admin/shop/money"))).concerns;
const concernsOf = async (order) =>
  (await concerns()).filter(({ reference }) => reference === order.reference);

/** Waits until the shop has dealt with every notice for the order. */
const settled = (order) =>
  eventually(() =>
    api.sql("select from payfast_notice where reference = $1 and state = 'received'", [
      order.reference,
    ]),
  ).toEqual([]);

async function pay(order, fields = {}) {
  expect(await notify(shop, aNotice(order, fields))).toBe(200);
  await settled(order);
  return ownerView(api, order);
}

test("a notice is stored and answered while the shop's lock is taken, and pays once", async () => {
  const order = await anOrder();
  const notice = aNotice(order);

  const statuses = await whileLocked(api, () =>
    Promise.all(
      [ADDRESS.stranger, ADDRESS.payfast, ADDRESS.payfast].map((from) =>
        notify(shop, notice, from),
      ),
    ),
  );

  expect(statuses).toEqual([403, 200, 200]);
  await settled(order);
  expect(await ownerView(api, order)).toMatchObject({ paid: true, receipts: [{}], concerns: [] });
});

describe("a notice that must not pay", () => {
  test("a changed field, another merchant, a field after the signature or a made-up source is refused", async () => {
    const order = await anOrder();
    const cheap = aNotice(order, { amount_gross: "5.00" });

    const statuses = [
      await notify(shop, cheap.replace("5.00", "349.90")),
      await notify(shop, aNotice(order, { merchant_id: "10000100" })),
      await notify(shop, `${cheap}&amount_gross=349.90`),
      await notify(shop, ""),
      await notify(shop, aNotice(order), ADDRESS.stranger, { "x-forwarded-for": ADDRESS.payfast }),
    ];

    expect(statuses).toEqual([400, 400, 400, 400, 403]);
    expect(await buyerView(api, order)).toMatchObject({
      payment_state: "awaiting_payfast",
      amount_received: 0,
    });
  });

  test("one that PayFast calls INVALID is put before the owner, who can dismiss it", async () => {
    const order = await anOrder();
    payfast.verdict = "INVALID";

    expect(await pay(order)).toMatchObject({ paid: false, receipts: [] });

    const [concern] = await concernsOf(order);
    expect(concern).toMatchObject({ kind: "notice_invalid", amount: 349.9 });
    await ok(api.admin.post(`/admin/shop/money/notices/${concern.notice_id}/dismiss`));
    expect(await concernsOf(order)).toEqual([]);
  });

  test("R5 for an order of R349.90 is kept as short, and the next form asks for the rest", async () => {
    const order = await anOrder();

    expect(await pay(order, { amount_gross: "5.00" })).toMatchObject({
      paid: false,
      amount_received: 5,
    });

    expect(await concernsOf(order)).toMatchObject([{ kind: "short", amount: 344.9 }]);
    expect((await medusaOrder(api, order)).payment_status).toBe("partially_captured");
    const again = { key: order.key, payment_method: "payfast" };
    const { payment } = await ok(
      api.store.post(`/store/tracking/${order.reference}/payment`, again),
    );
    expect(payment.fields).toContainEqual(["amount", "344.90"]);
  });

  test("PENDING, FAILED and CANCELLED change nothing, and a later COMPLETE pays", async () => {
    const order = await anOrder();
    const pf_payment_id = "4000001";

    for (const payment_status of ["PENDING", "FAILED", "CANCELLED"]) {
      expect((await pay(order, { pf_payment_id, payment_status })).payment_state).toBe(
        "awaiting_payfast",
      );
    }

    expect((await pay(order, { pf_payment_id })).paid).toBe(true);
  });

  test("money for a reference that no order has is not dropped", async () => {
    await notify(shop, aNotice({ reference: "from-elsewhere", total: 77 }));

    await eventually(concerns).toContainEqual(
      expect.objectContaining({ kind: "notice_unmatched", amount: 77 }),
    );
  });
});

describe("a signed notice from an unknown address", () => {
  const fromStranger = (notice: string) => notify(shop, notice, ADDRESS.stranger);
  const answer = ({ notice_id }, action: string) =>
    ok(api.admin.post(`/admin/shop/money/notices/${notice_id}/${action}`));

  test("pays nothing and is shown once, however often it comes; a forged or pending one is not", async () => {
    const order = await anOrder();
    const notice = aNotice(order, { pf_payment_id: "5000001" });
    const others = [
      notice.replace("349.90", "5.00"),
      aNotice(order, { payment_status: "PENDING" }),
    ];

    const statuses = await Promise.all([...Array(30).fill(notice), ...others].map(fromStranger));

    expect(new Set(statuses)).toEqual(new Set([403]));
    expect(await concernsOf(order)).toMatchObject([
      {
        kind: "notice_unknown_sender",
        amount: 349.9,
        message: expect.stringMatching(/^Payment 5000001 .* from 127\.0\.0\.1\./),
      },
    ]);
    expect(await ownerView(api, order)).toMatchObject({ paid: false, receipts: [] });
    expect(payfast.validated.join()).not.toContain(order.reference);
  });

  test("is on its own order's page and in one e-mail to the owner", async () => {
    const [order, other] = [await anOrder(), await anOrder()];
    await Promise.all(Array(3).fill(aNotice(order)).map(fromStranger));
    await allSent(api);

    expect((await ownerView(api, order)).concerns).toMatchObject([
      { kind: "notice_unknown_sender" },
    ]);
    expect((await ownerView(api, other)).concerns).toEqual([]);
    const told = (await messagesOf(api, order)).filter(({ subject }) => /PayFast/.test(subject));
    expect(told).toMatchObject([
      { audience: "owner", subject: expect.stringMatching(/349\.90 is waiting for you$/) },
    ]);
  });

  test("keeps its order from a reminder and from expiring, until the owner dismisses it for good", async () => {
    const order = await anOrder();
    const notice = aNotice(order);
    await fromStranger(notice);
    const [concern] = await concernsOf(order);
    await ageOrder(api, order, "25 hours");

    await runJob(api, "tend-orders");
    expect((await ownerView(api, order)).status).toBe("pending");
    expect(await queuedFor(api, order)).toEqual(["order_placed"]);

    await answer(concern, "dismiss");
    await fromStranger(notice);
    await runJob(api, "tend-orders");
    expect((await ownerView(api, order)).status).toBe("cancelled");
    expect(await concernsOf(order)).toEqual([]);
  });

  test("pays when PayFast sends it again from a known address, even if it was dismissed", async () => {
    const order = await anOrder();
    const notice = aNotice(order);
    await fromStranger(notice);
    await answer((await concernsOf(order))[0], "dismiss");

    payfast.verdict = "INVALID";
    await notify(shop, notice);
    await eventually(() => concernsOf(order)).toMatchObject([{ kind: "notice_invalid" }]);
    payfast.verdict = "VALID";
    await notify(shop, notice);
    await settled(order);
    await fromStranger(notice);

    expect((await ownerView(api, order)).paid).toBe(true);
    expect(await concernsOf(order)).toEqual([]);
  });

  test.each([
    ["VALID", [{ source: "payfast", amount: 349.9, fee: 2.3 }], []],
    ["INVALID", [], [{ kind: "notice_invalid" }]],
  ] as const)(
    "accepted twice, it is left to PayFast, which says %s",
    async (verdict, receipts, left) => {
      const order = await anOrder();
      const notice = aNotice(order);
      await fromStranger(notice);
      const [concern] = await concernsOf(order);
      payfast.verdict = verdict;

      await Promise.all([answer(concern, "accept"), answer(concern, "accept")]);
      await settled(order);

      expect((await ownerView(api, order)).receipts).toMatchObject(receipts);
      expect(await concernsOf(order)).toMatchObject(left);
    },
  );
});

test("with PAYFAST_URL set, the form may still follow PayFast's redirect to its payment page", async () => {
  const policy = (await fetch(`${shop.url}/checkout`)).headers.get("content-security-policy")!;

  expect(/form-action ([^;]*)/.exec(policy)![1].split(" ")).toEqual(
    expect.arrayContaining([payfast.env.PAYFAST_URL, "https://*.payfast.io"]),
  );
});

describe("a true notice", () => {
  test("pays through a trusted proxy, with blank and unknown fields, and is validated unsigned", async () => {
    const order = await anOrder();
    const notice = aNotice(order, { billing_date: "", brand_new: "x" });

    expect(await notify(shop, notice, ADDRESS.proxy, { "x-forwarded-for": ADDRESS.payfast })).toBe(
      200,
    );
    await settled(order);

    expect(await ownerView(api, order)).toMatchObject({
      paid: true,
      receipts: [{ amount: 349.9, fee: 2.3 }],
    });
    expect(payfast.validated.at(-1)).toBe(notice.replace(/&signature=.*/, ""));
  });

  test("five at once make one receipt, capture and message; a second payment id is flagged", async () => {
    const order = await anOrder();
    const notice = aNotice(order);
    const again = { payment_method: "payfast", expected_total: order.total, accepted_terms: true };

    const [replaced, ...statuses] = await Promise.all([
      ok(api.store.post(`/store/checkouts/${order.cart_id}/place`, again)),
      ...Array.from({ length: 5 }, () => notify(shop, notice)),
    ]);
    await settled(order);

    expect(replaced.order.reference).toBe(order.reference);
    expect(statuses).toEqual([200, 200, 200, 200, 200]);
    expect((await ownerView(api, order)).receipts).toHaveLength(1);
    expect(await queuedFor(api, order)).toEqual(["order_placed", "payment_received"]);
    expect(await medusaOrder(api, order)).toMatchObject({
      payment_status: "captured",
      summary: { paid_total: 349.9 },
    });

    await pay(order);
    expect(await concernsOf(order)).toMatchObject([{ kind: "double", amount: 349.9 }]);
  });

  test("R99.99 less 10% is R89.99 on the order, the form and the receipt, with nothing owed", async () => {
    const order = await anOrder({ price: 99.99, promo_code: (await aPromotion(api, 10)).code });

    const paid = await pay(order);

    expect(order.payment.fields).toContainEqual(["amount", "89.99"]);
    expect(paid).toMatchObject({
      total: 89.99,
      paid: true,
      amount_due: 0,
      concerns: [],
      receipts: [{ amount: 89.99 }],
    });
    expect((await medusaOrder(api, order)).payment_status).toBe("captured");
  });

  test("while PayFast is down the order is confirming, cannot expire, and is paid by a retry", async () => {
    const order = await anOrder();
    payfast.verdict = "down";

    await notify(shop, aNotice(order));
    await ageOrder(api, order, "25 hours");
    await runJob(api, "tend-orders");
    const waiting = await buyerView(api, order);
    payfast.verdict = "VALID";

    expect(waiting).toMatchObject({
      status: "pending",
      payment_state: "confirming",
      can_cancel: false,
    });
    await eventually(() => buyerView(api, order)).toMatchObject({
      status: "pending",
      payment_state: "paid",
    });
  });

  test("is not held up by another that PayFast never answers about", async () => {
    const [stuck, next] = [await anOrder(), await anOrder()];
    payfast.verdict = "silent";
    await notify(shop, aNotice(stuck));
    await eventually(() => payfast.validated.at(-1)).toContain(stuck.reference);
    payfast.verdict = "VALID";

    expect((await pay(next)).paid).toBe(true);

    const notices = await api.sql(
      "select attempts, state from payfast_notice where reference = $1",
      [stuck.reference],
    );
    expect(notices).toEqual([{ attempts: 0, state: "received" }]);
  });

  test("racing expiry, it either pays the order or is owed back", async () => {
    const orders = await Promise.all([1, 2, 3, 4].map(() => anOrder()));
    for (const order of orders) await ageOrder(api, order, "25 hours");

    await Promise.all([
      runJob(api, "tend-orders"),
      ...orders.map((order) => notify(shop, aNotice(order))),
    ]);

    for (const order of orders) {
      await settled(order);
      const { status, payment_state, amount_received } = await ownerView(api, order);
      expect([status, payment_state, amount_received]).toBeOneOf([
        ["pending", "paid", 349.9],
        ["cancelled", "refund_owed", 349.9],
      ]);
    }
  });

  test("after the order expired and its stock was sold, it is a late payment to refund", async () => {
    const product = await aProduct(api, { stock: 1 });
    const order = await anOrder({ items: [singles(product)] });
    await ageOrder(api, order, "25 hours");
    await runJob(api, "tend-orders");
    await placeOrder(api, { items: [singles(product)] });

    expect(await pay(order)).toMatchObject({
      status: "cancelled",
      concerns: [{ kind: "late", amount: 100 }],
    });
    expect(await stockOf(api, product)).toBe(0);
  });

  test("cannot be undone by the owner", async () => {
    const order = await anOrder();
    await pay(order);

    expect((await act(api, order, "paid", { paid: false })).status).toBe(409);
  });
});

test("the passphrase reaches no reply and no log", async () => {
  const order = await anOrder();
  await pay(order);

  const seen = JSON.stringify([
    order,
    api.info,
    await medusaOrder(api, order),
    await buyerView(api, order),
    shop.logs(),
  ]);

  expect(seen).not.toContain(PASSPHRASE);
  expect(seen).not.toContain("a+test+pass");
});
