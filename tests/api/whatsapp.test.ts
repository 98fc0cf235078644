import pg from "pg";
import { afterAll, expect, test } from "vitest";
import {
  aCustomer,
  act,
  aProduct,
  client,
  connect,
  ok,
  ownerView,
  placeOrder,
  singles,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { allSent, hurryMessages, messagesOf } from "../builders/messages.ts";
import { startShop } from "../shop/index.ts";
import { startMailServer } from "../stand-ins/mail-server.ts";
import { startWhatsapp } from "../stand-ins/whatsapp.ts";

const [mail, meta] = await Promise.all([startMailServer(), startWhatsapp()]);
const shop = await startShop({ env: { ...mail.env, ...meta.env } });
const api = await connect(shop);
const items = [singles(await aProduct(api, { stock: 100 }))];

afterAll(async () => {
  await shop.stop();
  await mail.stop();
  meta.stop();
});

let phones = 1000;

async function anOrder(fields: Record<string, unknown> = {}, who: Record<string, unknown> = {}) {
  const customer = aCustomer({ phone: `+2782000${phones++}`, ...who });
  return { ...(await placeOrder(api, { items, customer, ...fields })), ...customer };
}

const states = async (order: any) =>
  (await messagesOf(api, order, "whatsapp")).map(({ state }) => state);
const says = (order: any, body: string, id = `wamid.${unique()}`) =>
  meta.notify(shop, {
    messages: [{ type: "image" }, { id, from: order.phone.slice(1), type: "text", text: { body } }],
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
  await allSent(api);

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
  await allSent(api);
  expect([meta.to(order.phone).length, await states(order)]).toEqual([1, ["delivered"]]);
});

test("a bad token fails at once, and is neither logged nor shown", async () => {
  const order = await aConfirmedOrder();
  meta.faults.push(190);
  await allSent(api);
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
  await allSent(api);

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
  await allSent(api);

  expect(url.split("?")[0]).toBe(`https://wa.me/${order.phone.slice(1)}`);
  expect(new URL(url).searchParams.get("text")).toBe(
    `Zoë {link}: #${order.reference} & 20%\n${shop.url}/track/${order.reference}`,
  );
  expect([meta.to(order.phone), await states(order)]).toEqual([[], ["opened"]]);
});

test("a waybill that follows another is called a correction, in the template and in the chat", async () => {
  const order = await anOrder({ whatsapp_updates: true, delivery: TO_LOCKER });
  const courier = (waybill_number: string) =>
    ok(act(api, order, "status", { status: "couriered", waybill_number }));
  for (const waybill of ["PUDO1", "PUDO2"]) {
    await courier(waybill);
    await allSent(api);
  }
  await courier("PUDO3");
  const { url } = await ok(act(api, order, "whatsapp"));

  expect(
    meta.to(order.phone).map(({ template }) => template.components[0].parameters[2].text),
  ).toEqual(["Couriered, waybill PUDO1", "Couriered, waybill PUDO2 (a correction: not PUDO1)"]);
  expect(new URL(url).searchParams.get("text")).toMatch(
    /^Correction: your waybill number is PUDO3, not PUDO2\.\nHi /,
  );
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

test("the outbox leaves a channel to the process that holds it, and takes over when that one dies", async () => {
  const other = new pg.Client(shop.databaseUrl);
  await other.connect();
  await other.query("select pg_advisory_lock(hashtext('outbox'), hashtext('email'))");
  const order = await anOrder({ whatsapp_updates: true });
  await ok(act(api, order, "status", { status: "confirmed" }));
  await hurryMessages(api);
  await expect.poll(() => meta.to(order.phone)).toHaveLength(1);
  expect(mail.to(order.email)).toEqual([]);
  await other.end();
  await allSent(api);
  expect(mail.to(order.email).map(({ subject }) => subject.split(" (")[0])).toEqual([
    "Thank you for your order",
    "Confirmed",
  ]);
});
