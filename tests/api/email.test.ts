import { afterAll, describe, expect, test } from "vitest";
import {
  aCustomer,
  act,
  ageOrder,
  aProduct,
  aPromotion,
  client,
  connect,
  ok,
  ownerView,
  placeOrder,
  runJob,
  singles,
  TO_DOOR,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { allSent, messagesOf } from "../builders/messages.ts";
import { startShop } from "../shop/index.ts";
import { MAIL_PASSWORD, startMailServer } from "../stand-ins/mail-server.ts";

const mail = await startMailServer();
const shop = await startShop({
  env: {
    SMTP_URL: `${mail.env.SMTP_URL}?socketTimeout=2000`,
    PUBLIC_URL: "http://shop.example.test",
  },
});
const api = await connect(shop);
const product = await aProduct(api, { title: "Môre <b>vase</b>", price: 99.99, stock: 100 });

afterAll(async () => {
  await shop.stop();
  await mail.stop();
});

async function anOrder(fields: Record<string, unknown> = {}, who: Record<string, unknown> = {}) {
  const customer = aCustomer(who);
  const order = await placeOrder(api, { items: [singles(product, 1, "Red")], customer, ...fields });
  return { ...order, ...customer };
}

const headings = (order: any) => mail.to(order.email).map(({ subject }) => subject.split(" (")[0]);
const troubled = async () =>
  (await ok(api.admin.get("/admin/shop/messages?troubled=true"))).messages;

test("a new order tells the buyer the true totals and the bank details, and tells the owner", async () => {
  const { code } = await aPromotion(api);
  const first_name = "Zoë\r\nBcc: x@example.com <img src=x>";
  const order = await anOrder({ promo_code: code, delivery: TO_LOCKER }, { first_name });
  await allSent(api);

  const [placed, ...others] = mail.to(order.email);
  expect(others).toEqual([]);
  expect(placed.envelope).toEqual([order.email]);
  expect(placed.greeting).toBe("shop.example.test");
  expect(placed.from.value).toEqual([{ name: "LBL 3D Printing", address: "hello@example.com" }]);
  for (const line of [
    "Hi Zoë Bcc: x@example.com <img src=x>,",
    "1 x Môre <b>vase</b> (Red): R 99.99\nDiscount: -R 10.00\nShipping: R 60.00\nTotal: R 149.99",
    `Branch code: 000000\nReference: ${order.reference}\nAmount: R 149.99`,
    "Sample Centre Westdene",
    `/track/${order.reference}?key=${order.key}`,
  ]) {
    expect(placed.text).toContain(line);
  }
  expect(placed.html).toContain("R 149.99");

  const owners = mail
    .to("hello@example.com")
    .find(({ subject }) => subject.includes(order.reference));
  expect(owners.subject).toBe(
    `New order ${order.reference}: R 149.99 from Zoë Bcc: x@example.com <img src=x> Example`,
  );
  expect(owners.envelope).toEqual(["hello@example.com"]);
  expect(owners.replyTo.text).toBe(order.email);
  expect(placed.html + owners.html).not.toMatch(/<img|<b>/);
});

test("each event sends one e-mail however often it is repeated, and an undone one sends none", async () => {
  const order = await anOrder({ delivery: TO_LOCKER });
  const twice = (action: string, body: unknown) =>
    Promise.all([1, 2].map(() => ok(act(api, order, action, body))));
  await ageOrder(api, order, "7 days");
  await runJob(api, "tend-orders");
  await allSent(api);
  await twice("paid", { paid: true });
  await twice("status", { status: "packed" });
  await twice("undo", { entry_id: (await ownerView(api, order)).undo_entry_id });
  await twice("status", { status: "couriered", waybill_number: "PUDOD009999" });
  await allSent(api);
  await twice("status", { status: "cancelled", goods_returned: true });
  await allSent(api);
  await twice("refunds", {
    method: "by_hand",
    amount: 159.99,
    reason: "Returned",
    request_id: unique(),
  });
  await allSent(api);

  expect(headings(order)).toEqual([
    "Thank you for your order",
    "Payment reminder",
    "Payment received",
    "Couriered",
    "Order cancelled",
    "Refund made",
  ]);
  expect(
    mail
      .to(order.email)
      .map(({ text }) => text)
      .slice(1),
  ).toEqual(
    [
      "Amount: R 159.99",
      "payment of R 159.99.",
      "PUDOD009999",
      "refund the R 159.99",
      "refunded R 159.99",
    ].map((part) => expect.stringContaining(part)),
  );
});

describe("a corrected waybill", () => {
  const courier = (order: any, waybill_number: string) =>
    ok(act(api, order, "status", { status: "couriered", waybill_number }));
  const waybills = ({ history }: any) => history.flatMap((entry) => entry.waybill_number ?? []);

  test("within the minute leaves one entry and one e-mail; later, the message says so", async () => {
    const order = await anOrder({ delivery: TO_LOCKER });
    for (const waybill of ["PUDO1", "PUDO7", "PUDO1", "PUDO2"]) await courier(order, waybill);
    await allSent(api);
    expect(waybills(await ownerView(api, order))).toEqual(["PUDO2"]);
    expect(headings(order)).toEqual(["Thank you for your order", "Couriered"]);
    expect(mail.to(order.email)[1].text).toContain("Waybill number: PUDO2");

    await ageOrder(api, order, "2 minutes");
    for (const waybill of ["PUDO8", "PUDO2"]) await courier(order, waybill);
    await allSent(api);
    expect(headings(order), "a slip that is put back tells nobody").toHaveLength(2);

    for (const waybill of ["PUDO9", "PUDO3"]) await courier(order, waybill);
    await allSent(api);
    expect(waybills(await ownerView(api, order))).toEqual(["PUDO2", "PUDO3"]);
    expect(headings(order).slice(2)).toEqual(["Corrected waybill number"]);
    expect(mail.to(order.email)[2].text).toContain(
      "Correction: your waybill number is PUDO3, not PUDO2.",
    );
  });

  test("is a correction after Undo too, and the wrong number is never sent after it", async () => {
    const [undone, refused] = [
      await anOrder({ delivery: TO_DOOR }),
      await anOrder({ delivery: TO_DOOR }),
    ];
    await allSent(api);
    mail.refused.set(refused.email, 550);
    const { order } = await courier(undone, "PUDO1");
    await courier(refused, "PUDO1");
    await allSent(api);
    mail.refused.clear();
    await ok(act(api, undone, "undo", { entry_id: order.undo_entry_id }));
    await ageOrder(api, refused, "2 minutes");
    for (const each of [undone, refused]) await courier(each, "PUDO2");
    await ok(api.admin.post("/admin/shop/messages/retry"));
    await allSent(api);

    expect(headings(undone).slice(1)).toEqual(["Couriered", "Corrected waybill number"]);
    expect(mail.to(refused.email).slice(1)).toMatchObject([
      { text: expect.stringContaining("Waybill number: PUDO2") },
    ]);
  });
});

test("an e-mail that the server took in silence is put before the owner, and not sent again", async () => {
  const customer = aCustomer();
  mail.silentFor.add(customer.email);
  await anOrder({}, customer);
  await expect
    .poll(troubled)
    .toMatchObject([{ state: "failed", error: expect.stringContaining("may have arrived") }]);
  await allSent(api);
  expect(mail.to(customer.email)).toHaveLength(1);
  await ok(api.admin.delete(`/admin/shop/messages/${(await troubled())[0].id}`));
});

test("Today shows a message that is minutes old at its first failure", async () => {
  const order = await anOrder();
  await allSent(api);
  const onToday = async (age: string) => {
    await api.sql(
      `update outbox_message set state = 'queued', attempts = 1, send_after = now() + interval '1 hour',
         created_at = now() - $2::interval where reference = $1 and audience = 'buyer'`,
      [order.reference, age],
    );
    return (await ok(api.admin.get("/admin/shop/today"))).today.failed_messages.count;
  };
  expect([await onToday("1 minute"), await onToday("3 minutes")]).toEqual([0, 1]);
  await api.sql("update outbox_message set state = 'sent' where reference = $1", [order.reference]);
});

test("a password reset goes to the login's address, with a link that is in no log", async () => {
  await ok(
    client(shop).post("/auth/user/emailpass/reset-password", { identifier: shop.owner.email }),
  );
  await expect.poll(() => headings(shop.owner)).toEqual(["Reset your dashboard password"]);
  const [, token] = /token=([\w.-]+)/.exec(mail.to(shop.owner.email)[0].text)!;
  expect(shop.logs()).not.toContain(token);
});

test("a full mailbox is tried again; a refusal waits for Retry, which uses the corrected address", async () => {
  const [full, wrong, right] = [aCustomer(), aCustomer(), aCustomer()];
  mail.refused.set(full.email, 452).set(wrong.email, 550);
  const [waiting, order] = [await anOrder({}, full), await anOrder({}, wrong)];
  const failedOne = async () => (await troubled()).find(({ state }) => state === "failed");
  await expect
    .poll(failedOne)
    .toMatchObject({ recipient: wrong.email, error: expect.stringContaining("550") });
  expect(await messagesOf(api, waiting)).toContainEqual(
    expect.objectContaining({ state: "queued", error: expect.stringContaining("452") }),
  );

  mail.refused.clear();
  const { id } = await failedOne();
  await ok(act(api, order, "details", { customer: right }));
  await Promise.all([1, 2].map(() => ok(api.admin.post("/admin/shop/messages/retry", { id }))));
  await allSent(api);
  await ok(api.admin.post("/admin/shop/messages/retry", { id }));
  await allSent(api);
  expect([full, wrong, right].map(({ email }) => mail.to(email).length)).toEqual([1, 0, 1]);
});

test("a refused login is explained without the password, and Retry all sends what it held up", async () => {
  mail.refusesLogin = true;
  const order = await anOrder();
  await expect
    .poll(troubled)
    .toMatchObject(Array(2).fill({ error: "The mail server refused the login. Check SMTP_URL." }));
  mail.refusesLogin = false;
  const owners = (await troubled()).find(({ recipient }) => recipient !== order.email);
  await ok(api.admin.delete(`/admin/shop/messages/${owners.id}`));
  await ok(api.admin.post("/admin/shop/messages/retry"));
  await allSent(api);
  expect(await messagesOf(api, order)).toMatchObject([{ state: "sent", recipient: order.email }]);
  expect(shop.logs()).not.toContain(MAIL_PASSWORD);
});

test("with the mail server down and the shop killed, every e-mail arrives once and in order", async () => {
  await mail.stop();
  const orders = [await anOrder(), await anOrder(), await anOrder()];
  for (const order of orders) await ok(act(api, order, "status", { status: "cancelled" }));
  await expect.poll(troubled).toContainEqual(
    expect.objectContaining({
      state: "queued",
      error: expect.stringContaining("could not be reached"),
    }),
  );
  await shop.kill();
  await mail.start();
  await shop.restart();

  await expect
    .poll(() => orders.map(headings))
    .toEqual(Array(3).fill(["Thank you for your order", "Order cancelled"]));
  await allSent(api);
  const ids = mail.received.map(({ messageId }) => messageId);
  expect(new Set(ids).size).toBe(ids.length);
});
