import { createPublicKey, verify } from "node:crypto";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { changeBackupRecord } from "../../launcher/src/backup/record.ts";
import {
  aDevice,
  ALERTS,
  aSubscription,
  DEVICES,
  devicesOf,
  removeDevices,
} from "../builders/alerts.ts";
import { payOnPracticePage } from "../builders/books.ts";
import {
  aCheckout,
  act,
  ageOrder,
  anOwnersOrder,
  aProduct,
  aSale,
  client,
  connect,
  ok,
  ownerView,
  place,
  placeOrder,
  runJob,
  singles,
  unique,
} from "../builders/index.ts";
import { accept, aQuotation, replyTo } from "../builders/quotations.ts";
import { aQuote } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const items = [singles(await aProduct(api, { price: 100, stock: 100 }))];
const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const sendTest = ({ id }) => ok(api.admin.post(`${DEVICES}/${id}/test`));
const ids = async () => (await devicesOf(api.admin)).map(({ id }) => id);

/** All that a device has been sent, once nothing is due. With `hurry`, held alerts fall due too. */
async function heard(device, { hurry = false } = {}) {
  const queued = "channel = 'push' and state = 'queued'";
  if (hurry) await api.sql(`update outbox_message set send_after = now() where ${queued}`);
  await eventually(() =>
    api.sql(
      `select from outbox_message where ${queued} and send_after <= now() + interval '1 min'`,
    ),
  ).toEqual([]);
  return device.notices();
}

const titles = async (device) => (await heard(device, { hurry: true })).map(({ title }) => title);

async function pay(order) {
  await payOnPracticePage(order);
  await eventually(async () => (await ownerView(api, order)).paid).toBe(true);
}

async function aBrowser() {
  const { headers } = await api.admin.post("/auth/session");
  return client(shop, { cookie: headers.getSetCookie()[0].split(";")[0] });
}

/** Turns alerts on as a browser does, which keeps the cookie. */
async function turnOn(browser, subscription = aSubscription(api).subscription) {
  const { headers, body } = await browser.post(DEVICES, { subscription });
  const cookie = headers.getSetCookie().find((one) => one.startsWith("alert_device="));
  browser.headers.cookie = `${browser.headers.cookie.split(";")[0]}; ${cookie.split(";")[0]}`;
  return body.device;
}

afterEach(() => removeDevices(api));

describe("what is told", () => {
  test("an order that is placed twice at once is told once, to each device that ticked orders", async () => {
    const [phone, laptop] = [await aDevice(api), await aDevice(api, { kinds: ["order"] })];
    const other = await aDevice(api, { kinds: ["payment", "quote", "reply"] });
    const checkout = await aCheckout(api, items);
    const [{ order }] = await Promise.all([1, 2].map(() => ok(place(api, checkout))));

    const told = {
      title: "New order",
      body: `${order.reference}, R 100.00, not paid yet.`,
      page: `/app/shop-orders/${order.reference}`,
      tag: order.reference,
    };
    expect([await heard(phone), await heard(laptop), await heard(other)]).toEqual([
      [told],
      [told],
      [],
    ]);
  });

  test("an order that is paid at PayFast straight away is one alert, and one that is given up is none", async () => {
    const devices = [
      await aDevice(api),
      await aDevice(api, { kinds: ["order"] }),
      await aDevice(api, { kinds: ["payment"] }),
    ];
    const givenUp = await placeOrder(api, { items, payment_method: "payfast" });
    await ok(api.store.post(`/store/tracking/${givenUp.reference}/cancel`, { key: givenUp.key }));
    const order = await placeOrder(api, { items, payment_method: "payfast" });
    await pay(order);

    for (const device of devices) {
      expect(await heard(device, { hurry: true })).toMatchObject([
        { title: "New order, paid", body: `${order.reference}, R 100.00 through PayFast.` },
      ]);
    }
  });

  test("one that is paid later is two, of which a phone that was off gets the last", async () => {
    const [phone, orders] = [await aDevice(api), await aDevice(api, { kinds: ["order"] })];
    const order = await placeOrder(api, { items, payment_method: "payfast" });
    expect(await heard(phone)).toEqual([]);
    expect(await titles(phone)).toEqual(["New order"]);
    await ageOrder(api, order, "1 hour");
    await pay(order);

    expect(await titles(phone)).toEqual(["New order", "Payment received"]);
    expect(await titles(orders)).toEqual(["New order"]);
    const [first, second] = await phone.posts();
    expect(second.headers.topic).toBe(first.headers.topic);
  });

  test("the owner's own sale, order, marks and quotation tell them nothing", async () => {
    const quote = await aQuote(api);
    const phone = await aDevice(api);
    await aSale(api, items);
    const order = await anOwnersOrder(api, items);
    await ok(act(api, order, "paid", { paid: true, amount: 40 }));
    await aQuotation(api, {}, quote);
    await runJob(api, "watch-trouble");

    expect(await titles(phone)).toEqual([]);
  });

  test("a quote's request and answers lead to it, hold none of its words, and are deleted with it", async () => {
    const phone = await aDevice(api, { kinds: ["quote"] });
    const quote = await aQuote(api, { name: "Lerato Example", message: "Ask for Lerato" });
    await ok(replyTo(api, await aQuotation(api, {}, quote), "change", { message: "Lerato again" }));
    await ok(replyTo(api, await aQuotation(api, { note: "Less" }, quote), "decline"));
    const { order } = await ok(accept(api, await aQuotation(api)));

    const notices = await heard(phone);
    const page = `/app/quotes/${quote.id}`;
    expect(notices).toMatchObject([
      { title: "New quote request", page },
      { body: "The customer asks for a change.", page },
      { body: "The customer declined it.", page },
      { title: "New quote request" },
      { title: "Quotation accepted", page: `/app/shop-orders/${order.reference}` },
    ]);
    expect(JSON.stringify(notices)).not.toMatch(/Lerato|Thandi|example/i);
    await ok(api.admin.delete(`/admin/shop/quotes/${quote.id}`));
    expect(
      await api.sql("select from outbox_message where strpos(news::text, $1) > 0", [quote.id]),
    ).toEqual([]);
  });
});

describe("trouble", () => {
  const look = () => Promise.all([1, 2].map(() => runJob(api, "watch-trouble")));

  async function anOverdueOrder() {
    const order = await placeOrder(api, { items });
    await ageOrder(api, order, "7 days");
    onTestFinished(async () => void (await act(api, order, "status", { status: "cancelled" })));
    return order;
  }

  test("only what is new is told, once, and again if it comes back", async () => {
    await anOverdueOrder();
    const phone = await aDevice(api, { kinds: ["trouble"] });
    const order = await anOverdueOrder();
    await look();
    const told = {
      title: "Needs sorting out",
      body: `${order.reference}: The payment of R 100.00 is overdue.`,
      page: `/app/shop-orders/${order.reference}`,
    };
    expect(await heard(phone)).toMatchObject([told]);

    for (const paid of [true, false]) {
      await ok(act(api, order, "paid", { paid }));
      await look();
    }
    expect(await heard(phone)).toMatchObject([told, told]);
  });

  test("a failed off-site copy and a failed check of the backups are told", async () => {
    const phone = await aDevice(api, { kinds: ["trouble"] });
    const failure = { at: new Date().toISOString(), reason: "It broke." };
    const record = (change) => changeBackupRecord(shop.databaseUrl, change);
    onTestFinished(() => record({ copy: null, check: {} }));
    for (const step of ["copy", "check"]) {
      await record({ [step]: { failure } });
      await look();
    }

    expect((await heard(phone)).map(({ body }) => body).sort()).toEqual([
      "Backups are not leaving the server.",
      "The backups may not restore.",
    ]);
  });

  test("failed messages of one day are one trouble, which leads to Today", async () => {
    const url = `${shop.env.WEBHOOK_PRIVATE_ORIGINS}/${unique()}?answers=410,410`;
    const hook = `/admin/shop/webhooks/${(await ok(api.admin.post("/admin/shop/webhooks", { url }))).webhook.id}`;
    onTestFinished(async () => void (await api.admin.delete(hook)));
    const phone = await aDevice(api, { kinds: ["trouble"] });
    const failed = () =>
      api.sql("select from outbox_message where recipient = $1 and state = 'failed'", [url]);
    for (const count of [1, 2]) {
      await ok(api.admin.post(`${hook}/test`));
      await eventually(failed).toHaveLength(count);
      await look();
    }

    expect(await heard(phone)).toMatchObject([
      { body: "A webhook could not be sent.", page: "/app/today" },
    ]);
  });
});

describe("sending", () => {
  test("a push is signed with the shop's key, by a token that is used again, and lasts a day", async () => {
    const phone = await aDevice(api, { kinds: [] });
    await sendTest(phone);
    await sendTest(phone);
    expect(await titles(phone)).toEqual(["Alerts are working", "Alerts are working"]);

    const [{ headers }, second] = await phone.posts();
    const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization)!;
    expect(key).toBe((await ok(api.admin.get(ALERTS))).public_key);
    const [x, y] = [1, 33].map((at) =>
      Buffer.from(key, "base64url").toString("base64url", at, at + 32),
    );
    const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    const check = { key: publicKey, dsaEncoding: "ieee-p1363" } as const;
    expect(verify("sha256", Buffer.from(signed), check, Buffer.from(signature, "base64url"))).toBe(
      true,
    );
    expect(JSON.parse(Buffer.from(signed.split(".")[1], "base64url").toString())).toMatchObject({
      aud: shop.env.PUSH_STAND_INS,
      sub: shop.url.replace("http:", "https:"),
    });
    expect(second.headers.authorization).toBe(headers.authorization);
    expect(Number(headers.ttl) / 3600).toBeCloseTo(24, 1);
    expect(headers).toMatchObject({ urgency: "high", topic: expect.stringMatching(/^[\w-]{32}$/) });
  });

  test("an outage is tried again, a refusal shows only on its device, and an ended subscription goes", async () => {
    const [down, refused, gone, unknown] = [
      await aDevice(api, { answers: "503" }),
      await aDevice(api, { answers: "403" }),
      await aDevice(api, { answers: "410" }),
      await aDevice(api, { answers: "404" }),
    ];
    const all = [down, refused, gone, unknown];
    for (const device of all) await sendTest(device);
    await heard(down);
    await runJob(api, "watch-trouble");
    await heard(down);

    const statuses = await Promise.all(
      all.map(async (one) => (await one.posts()).map(({ status }) => status)),
    );
    expect(statuses).toEqual([[503, 201], [403], [410], [404]]);
    const listed = await api.admin.get(ALERTS);
    expect(listed.body.devices).toMatchObject([
      { id: down.id, failure: null, tried_at: expect.any(String) },
      { id: refused.id, failure: expect.stringMatching(/^127\.0\.0\.1:\d+ answered 403\.$/) },
    ]);
    for (const path of ["/admin/shop/today", "/admin/shop/messages"]) {
      expect((await api.admin.get(path)).text).not.toContain('"push"');
    }
    const messages = await api.admin.get("/admin/shop/messages?channel=push");
    expect(messages.text).toContain("answered 403");
    for (const { secret } of all)
      expect(listed.text + messages.text + shop.logs()).not.toContain(secret);
  });

  test("an alert that has waited over a day is dropped", async () => {
    const phone = await aDevice(api);
    await placeOrder(api, { items, payment_method: "payfast" });
    const aged = await api.sql(
      "update outbox_message set created_at = now() - interval '25 hours' where audience = $1 returning id",
      [phone.id],
    );

    expect([aged.length, await titles(phone)]).toEqual([1, []]);
  });
});

describe("devices", () => {
  test("a browser is one device, however often it turns alerts on, and keeps its ticks", async () => {
    const browser = await aBrowser();
    const { subscription } = aSubscription(api);
    const [{ id }] = await Promise.all([1, 2].map(() => turnOn(browser, subscription)));
    await ok(browser.post(`${DEVICES}/${id}`, { kinds: ["trouble", "order", "order"] }));
    await turnOn(browser);
    const renewed = aSubscription(api);
    await ok(browser.post(`${DEVICES}/${id}`, { subscription: renewed.subscription }));
    await sendTest({ id });

    expect(await titles(renewed)).toEqual(["Alerts are working"]);
    expect(await devicesOf(browser)).toMatchObject([
      { id, is_this: true, kinds: ["order", "trouble"] },
    ]);
    expect(await devicesOf(api.admin)).toMatchObject([{ id, is_this: false }]);
  });

  test("logging out stops that device only, with what was waiting for it, and no renewal brings it back", async () => {
    const [browser, lent, phone] = [await aBrowser(), aSubscription(api), await aDevice(api)];
    const { id } = await turnOn(browser, lent.subscription);
    await placeOrder(api, { items, payment_method: "payfast" });
    await ok(browser.delete("/auth/session"));

    expect([await titles(lent), await titles(phone), await ids()]).toEqual([
      [],
      ["New order"],
      [phone.id],
    ]);
    const renewal = await api.admin.post(`${DEVICES}/${id}`, { subscription: lent.subscription });
    expect(renewal.status).toBe(404);
  });

  test("logging out stops a device whose login had already run out", async () => {
    const browser = await aBrowser();
    await turnOn(browser);
    browser.headers.cookie = browser.headers.cookie.split("; ")[1];

    expect((await browser.delete("/auth/session")).status).toBe(401);
    expect(await ids()).toEqual([]);
  });

  test("removing what is no device withdraws nobody's messages", async () => {
    const order = await placeOrder(api, { items });
    await ok(act(api, order, "status", { status: "confirmed" }));
    await ok(api.admin.delete(`${DEVICES}/buyer`));

    const waiting =
      "select state from outbox_message where reference = $1 and news->>'kind' = 'status_changed'";
    expect(await api.sql(waiting, [order.reference])).toEqual([{ state: "queued" }]);
  });

  test("another address, a spoilt key, an unknown kind and an eleventh device are refused by name", async () => {
    const { subscription } = aSubscription(api);
    const elsewhere = `${shop.env.WEBHOOK_PRIVATE_ORIGINS}/${unique()}`;
    const withKeys = (keys) => ({
      subscription: { ...subscription, keys: { ...subscription.keys, ...keys } },
    });
    const phone = await aDevice(api);
    for (const [path, body] of [
      ["subscription.endpoint", { subscription: { ...subscription, endpoint: elsewhere } }],
      ["subscription.keys.p256dh", withKeys({ p256dh: "B".repeat(87) })],
      ["subscription.keys.auth", withKeys({ auth: "short" })],
      ["kinds.0", { subscription, kinds: ["everything"] }],
    ]) {
      for (const route of [DEVICES, `${DEVICES}/${phone.id}`]) {
        const reply = await api.admin.post(route, body);
        expect([reply.status, reply.body.issues[0].path]).toEqual([400, path]);
      }
    }

    const add = () => api.admin.post(DEVICES, { subscription: aSubscription(api).subscription });
    const refused = (await Promise.all(Array.from({ length: 10 }, add))).filter(
      ({ status }) => status !== 200,
    );
    expect(refused).toMatchObject([
      { status: 409, body: { message: expect.stringContaining("At most 10") } },
    ]);
  });
});
