import { existsSync, readdirSync } from "node:fs";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  aCustomer,
  act,
  ageOrder,
  type Api,
  aProduct,
  aPromotion,
  client,
  connect,
  ok,
  ownerView,
  placeOrder,
  runJob,
  singles,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { hurryMessages, messagesOf } from "../builders/messages.ts";
import { type OwnShop, startShop } from "../shop/index.ts";
import { MAIL_PASSWORD, startMailServer } from "../stand-ins/mail-server.ts";
import { startWhatsapp } from "../stand-ins/whatsapp.ts";

let mail: Awaited<ReturnType<typeof startMailServer>>;
let meta: Awaited<ReturnType<typeof startWhatsapp>>;
let shop: OwnShop;
let api: Api;
let product: any;

beforeAll(async () => {
  [mail, meta] = await Promise.all([startMailServer(), startWhatsapp()]);
  shop = await startShop({ env: { ...mail.env, ...meta.env } });
  api = await connect(shop);
  product = await aProduct(api, { title: "Môre <b>vase</b>", price: 99.99, stock: 100 });
});

afterAll(async () => {
  await shop?.stop();
  await mail.stop();
  meta.stop();
});

let phones = 1000;

async function anOrder(fields: Record<string, unknown> = {}, who: Record<string, unknown> = {}) {
  const customer = aCustomer({ phone: `+2782000${phones++}`, ...who });
  const order = await placeOrder(api, { items: [singles(product, 1, "Red")], customer, ...fields });
  return { ...order, ...customer };
}

const headings = (order: any) => mail.to(order.email).map(({ subject }) => subject.split(" (")[0]);
const troubled = async () =>
  (await ok(api.admin.get("/admin/shop/messages?troubled=true"))).messages;

async function allSent() {
  await hurryMessages(api);
  await expect
    .poll(() => api.sql("select key from outbox_message where state = 'queued'"))
    .toEqual([]);
}

describe("e-mail", () => {
  test("a new order tells the buyer the true totals and the bank details, and tells the owner", async () => {
    const { code } = await aPromotion(api);
    const first_name = "Zoë\r\nBcc: x@example.com <img src=x>";
    const order = await anOrder({ promo_code: code, delivery: TO_LOCKER }, { first_name });
    await allSent();

    const [placed, ...others] = mail.to(order.email);
    expect(others).toEqual([]);
    expect(placed.envelope).toEqual([order.email]);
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
    await allSent();
    await twice("paid", { paid: true });
    await twice("status", { status: "packed" });
    await twice("undo", { entry_id: (await ownerView(api, order)).undo_entry_id });
    await twice("status", { status: "couriered", waybill_number: "PUDOD009999" });
    await allSent();
    await twice("status", { status: "cancelled", goods_returned: true });
    await allSent();
    await twice("refunds", {
      method: "by_hand",
      amount: 159.99,
      reason: "Returned",
      request_id: unique(),
    });
    await allSent();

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
    await allSent();
    await ok(api.admin.post("/admin/shop/messages/retry", { id }));
    await allSent();
    expect([full, wrong, right].map(({ email }) => mail.to(email).length)).toEqual([1, 0, 1]);
  });

  test("a refused login is explained without the password, and Retry all sends what it held up", async () => {
    mail.refusesLogin = true;
    const order = await anOrder();
    await expect
      .poll(troubled)
      .toMatchObject(
        Array(2).fill({ error: "The mail server refused the login. Check SMTP_URL." }),
      );
    mail.refusesLogin = false;
    const owners = (await troubled()).find(({ recipient }) => recipient !== order.email);
    await ok(api.admin.delete(`/admin/shop/messages/${owners.id}`));
    await ok(api.admin.post("/admin/shop/messages/retry"));
    await allSent();
    expect(await messagesOf(api, order)).toMatchObject([{ state: "sent", recipient: order.email }]);
    expect(shop.logs()).not.toContain(MAIL_PASSWORD);
  });
});

describe("WhatsApp's Cloud API", () => {
  const states = async (order: any) =>
    (await messagesOf(api, order, "whatsapp")).map(({ state }) => state);
  const says = (order: any, body: string, id = `wamid.${unique()}`) =>
    meta.notify(shop, {
      messages: [
        { type: "image" },
        { id, from: order.phone.slice(1), type: "text", text: { body } },
      ],
    });

  async function aConfirmedOrder(who = {}) {
    const order = await anOrder({ whatsapp_updates: true }, who);
    await ok(act(api, order, "status", { status: "confirmed" }));
    return order;
  }

  test("only a buyer who asked gets the template, after a throttle, and reports only move it forward", async () => {
    const [asked, silent] = [await aConfirmedOrder({ first_name: "Zoë\n\t<b>" }), await anOrder()];
    await ok(act(api, silent, "status", { status: "confirmed" }));
    meta.faults.push(131056);
    await allSent();

    expect(meta.to(silent.phone)).toEqual([]);
    const [sent, ...others] = meta.to(asked.phone);
    expect(others).toEqual([]);
    expect(sent.template.components[0].parameters.map(({ text }) => text)).toEqual([
      "Zoë <b>",
      asked.reference,
      "Confirmed",
      `${shop.url}/track/${asked.reference}`,
    ]);

    expect(
      await meta.notify(shop, { statuses: [{ id: sent.id, status: "read" }] }, "another-secret"),
    ).toBe(401);
    expect(await states(asked)).toEqual(["sent"]);
    const statuses = ["read", "delivered", "played", "failed", "sent"].map((status) => ({
      id: sent.id,
      status,
    }));
    expect(await meta.notify(shop, { statuses })).toBe(200);
    expect(await states(asked)).toEqual(["read"]);
  });

  test("a request with no answer is not repeated once Meta reports that it arrived", async () => {
    const order = await aConfirmedOrder();
    meta.faults.push("hang up");
    await hurryMessages(api);
    await expect
      .poll(() => messagesOf(api, order, "whatsapp"))
      .toMatchObject([{ error: "WhatsApp did not answer." }]);
    const [{ id, biz_opaque_callback_data }] = meta.to(order.phone);
    await meta.notify(shop, { statuses: [{ id, status: "delivered", biz_opaque_callback_data }] });
    await allSent();
    expect([meta.to(order.phone).length, await states(order)]).toEqual([1, ["delivered"]]);
  });

  test("a bad token fails at once, and is neither logged nor shown", async () => {
    const order = await aConfirmedOrder();
    meta.faults.push(190);
    await allSent();
    expect(await messagesOf(api, order, "whatsapp")).toMatchObject([
      { state: "failed", error: "Meta refused the token. Check WHATSAPP_TOKEN. (Meta's code 190)" },
    ]);
    expect(shop.logs()).not.toContain(meta.env.WHATSAPP_TOKEN);
  });

  test("a reference gets one answer, from the order's own number only; STOP ends even waiting updates", async () => {
    const [order, stranger] = [await aConfirmedOrder(), await anOrder()];
    const question = `Hi, where is ${order.reference.toLowerCase()}?`;
    await says(stranger, question);
    expect(await Promise.all([1, 2].map(() => says(order, question, "wamid.SAME")))).toEqual([
      200, 200,
    ]);
    await says(order, " Stop. ");
    await allSent();

    expect(meta.to(stranger.phone)).toEqual([]);
    expect(meta.to(order.phone).map(({ text }) => text?.body)).toEqual([
      expect.stringContaining(`Order ${order.reference}: Confirmed.`),
      expect.stringContaining("no more WhatsApp updates"),
    ]);
    expect((await ownerView(api, order)).whatsapp_updates).toBe(false);
  });

  test("a chat that the owner opens is logged as opened, in their wording, and replaces the automatic one", async () => {
    const order = await aConfirmedOrder({ first_name: "Zoë {link}" });
    const refusal = await api.admin.post("/admin/shop/whatsapp", { confirmed: "Hi {nmae}" });
    expect(refusal.body.issues).toMatchObject([{ path: "confirmed" }]);
    await ok(
      api.admin.post("/admin/shop/whatsapp", { confirmed: "{Name}: #{reference} & 20%\n{link}" }),
    );
    const [{ url }] = await Promise.all([1, 2].map(() => ok(act(api, order, "whatsapp"))));
    await allSent();

    expect(url.split("?")[0]).toBe(`https://wa.me/${order.phone.slice(1)}`);
    expect(new URL(url).searchParams.get("text")).toBe(
      `Zoë {link}: #${order.reference} & 20%\n${shop.url}/track/${order.reference}`,
    );
    expect([meta.to(order.phone), await states(order)]).toEqual([[], ["opened"]]);
  });

  test("the handshake needs the verify token", async () => {
    const shake = (token: string) =>
      client(shop).get(
        `/hooks/whatsapp?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=1158`,
      );
    expect(await shake(meta.env.WHATSAPP_VERIFY_TOKEN)).toMatchObject({
      status: 200,
      text: "1158",
    });
    expect((await shake("wrong")).status).toBe(403);
    expect(shop.logs()).not.toContain(meta.env.WHATSAPP_VERIFY_TOKEN);
  });
});

test.runIf(existsSync("/proc"))(
  "200 open tracking pages get a change within 2 s, and leave no connection behind",
  async () => {
    const order = await anOrder();
    const openFiles = () => readdirSync(`/proc/${shop.pids().backend}/fd`).length;
    const before = openFiles();
    const closing = new AbortController();
    const pages = Array.from({ length: 200 }, () => "");
    const reading = pages.map(async (_, at) => {
      const { body } = await fetch(`${shop.url}/store/tracking/${order.reference}/events`, {
        headers: api.store.headers,
        signal: closing.signal,
      });
      for await (const text of body!.pipeThrough(new TextDecoderStream())) pages[at] += text;
    });
    const showing = (status: string) => pages.filter((page) => page.includes(`"${status}"`)).length;
    await expect.poll(() => showing("pending")).toBe(200);
    expect(openFiles()).toBeGreaterThan(before + 150);

    await ok(act(api, order, "status", { status: "packed" }));
    await expect.poll(() => showing("packed"), { timeout: 2000 }).toBe(200);
    closing.abort();
    await Promise.allSettled(reading);
    // The database's pool has grown a little under the load.
    await expect.poll(openFiles).toBeLessThan(before + 20);
  },
);

describe("the outbox", () => {
  test("leaves a channel to the process that holds it, and takes over when that one dies", async () => {
    const other = new pg.Client(shop.databaseUrl);
    await other.connect();
    await other.query("select pg_advisory_lock(hashtext('outbox'), hashtext('email'))");
    const order = await anOrder({ whatsapp_updates: true });
    await ok(act(api, order, "status", { status: "confirmed" }));
    await hurryMessages(api);
    await expect.poll(() => meta.to(order.phone)).toHaveLength(1);
    expect(headings(order)).toEqual([]);
    await other.end();
    await allSent();
    expect(headings(order)).toEqual(["Thank you for your order", "Confirmed"]);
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
    api = await connect(shop);

    await expect
      .poll(() => orders.map(headings))
      .toEqual(Array(3).fill(["Thank you for your order", "Order cancelled"]));
    await allSent();
    const ids = mail.received.map(({ messageId }) => messageId);
    expect(new Set(ids).size).toBe(ids.length);
  });
});
