import pg from "pg";
import { describe, expect, test } from "vitest";
import { aDevice, removeDevices } from "../builders/alerts.ts";
import {
  aCustomer,
  act,
  aProduct,
  client,
  ok,
  ownerView,
  placeOrder,
  runJob,
  singles,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { allSent, hurryMessages, messagesOf } from "../builders/messages.ts";
import { aQuote } from "../builders/quotes.ts";
import { placesHolding } from "../builders/traces.ts";
import { api, mail, meta, shop } from "./shop.ts";

const items = [singles(await aProduct(api, { stock: 100 }))];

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

test("a reply that Meta reports twice at once is one alert, without its words", async () => {
  const [order, id] = [await anOrder(), `wamid.${unique()}`];
  const phone = await aDevice(api, { kinds: ["reply"] });
  await Promise.all([1, 2].map(() => says(order, "Is it ready?", id)));
  await allSent(api);
  await removeDevices(api);
  await api.sql("delete from inbox_message where external_id = $1", [id]);

  expect(await phone.notices()).toEqual([
    {
      title: "New WhatsApp message",
      body: `A buyer wrote about ${order.reference}.`,
      page: "/app/replies",
      tag: `reply:${order.reference}`,
    },
  ]);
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

describe("a failure that comes by webhook", () => {
  const report = ({ id, biz_opaque_callback_data }: any, status: string, code?: number) =>
    meta.notify(shop, { statuses: [{ id, status, biz_opaque_callback_data, errors: [{ code }] }] });

  test("is tried again once if it is temporary, however late and often its reports come", async () => {
    const order = await aConfirmedOrder();
    await allSent(api);
    const [first] = meta.to(order.phone);
    await Promise.all([1, 2].map(() => report(first, "failed", 131016)));
    await report(first, "sent");
    await allSent(api);
    await report(first, "failed", 131016);
    await allSent(api);
    expect([meta.to(order.phone).length, await states(order)]).toEqual([2, ["sent"]]);

    await report(meta.to(order.phone)[1], "failed", 131026);
    await allSent(api);
    expect([meta.to(order.phone).length, await states(order)]).toEqual([2, ["failed"]]);
  });

  test("is not tried again after a later update", async () => {
    const order = await aConfirmedOrder();
    await ok(act(api, order, "status", { status: "packed" }));
    await allSent(api);
    await report(meta.to(order.phone)[0], "failed", 130429);
    await allSent(api);
    expect([meta.to(order.phone).length, await states(order)]).toEqual([2, ["sent"]]);
  });
});

describe("what someone writes", () => {
  const inbox = (query = "") => ok(api.admin.get(`/admin/shop/replies?${query}`));
  const textsOf = async ({ reference }: any) =>
    (await inbox(`reference=${reference}`)).replies.map(({ text }) => text).reverse();
  const emailsWith = (words: string) =>
    mail.to("hello@example.com").filter(({ text }) => text.includes(words));
  const aText = (from: string, body: string) => ({
    id: `wamid.${unique()}`,
    from,
    type: "text",
    text: { body },
  });

  test("reaches the owner once, on Today and by e-mail, until it is done", async () => {
    const order = await anOrder();
    const from = order.phone.slice(1);
    const text = "Can it be <b>blue</b>?\nDankie";
    const event = {
      contacts: [{ wa_id: from, profile: { name: "Zoë" } }],
      messages: [aText(from, text)],
    };
    expect(await Promise.all([1, 2, 3].map(() => meta.notify(shop, event)))).toEqual([
      200, 200, 200,
    ]);
    await allSent(api);

    const onToday = async () => (await ok(api.admin.get("/admin/shop/today"))).today.inbox.replies;
    const replies = await onToday();
    expect(replies).toMatchObject([
      { name: "Zoë", phone: order.phone, text, reference: order.reference },
    ]);
    const [email, ...copies] = emailsWith(text);
    expect(copies).toEqual([]);
    expect(email.subject).toMatch(
      new RegExp(`^WhatsApp from Zoë, 082 000 \\d{4} \\(${order.reference}\\)$`),
    );
    expect(email.text).toContain(`https://wa.me/${from}`);
    expect(email.html).not.toContain("<b>");

    const mark = (done: boolean) =>
      ok(api.admin.post("/admin/shop/replies", { ids: [replies[0].id], done }));
    await mark(true);
    await meta.notify(shop, event);
    expect(await onToday()).toEqual([]);
    await mark(false);
    expect(await onToday()).toEqual(replies);
  });

  test("is passed on in words, unless it is a reaction, STOP or a bare reference", async () => {
    const [order, later] = [await anOrder(), await anOrder()];
    await ok(act(api, later, "details", { customer: aCustomer({ phone: order.phone }) }));
    const from = order.phone.slice(1);
    const other = (type: string, content: unknown) => ({
      id: unique(),
      from,
      type,
      [type]: content,
    });
    await meta.notify(shop, {
      messages: [
        aText(from, order.reference),
        aText(from, `Order ${order.reference}?`),
        aText(from, `Please cancel ${order.reference}`),
        aText(from, `${order.reference} arrived broken`),
        aText(from, "STOP"),
        other("reaction", { emoji: "👍" }),
        other("document", { filename: "proof.pdf", caption: "Paid" }),
        other("audio", { id: "1" }),
        other("location", { latitude: -29.1, longitude: 26.2, name: "Home" }),
        other("new-kind", 7),
        aText(from, "a\0b\ud83d"),
        { ...aText(from, "Who am I?"), from: undefined, from_user_id: "ZA.1abc" },
      ],
    });

    expect(await textsOf(order)).toEqual([
      `Please cancel ${order.reference}`,
      `${order.reference} arrived broken`,
    ]);
    expect(await textsOf(later)).toEqual([
      expect.stringMatching(/^\[A document .*\]\nproof.pdf\nPaid$/),
      expect.stringMatching(/^\[A voice note /),
      "[A place: -29.1, 26.2]\nHome",
      expect.stringMatching(/^\[Something /),
      "ab\ufffd",
    ]);
    expect((await inbox()).replies.at(-1)).toMatchObject({
      text: "Who am I?",
      phone: null,
      reference: null,
    });
  });

  test("is erased with its writer, or after 30 days", async () => {
    const [buyers, visitors, strangers] = [1, 2, 3].map(() => `qz${unique()}`);
    const order = await anOrder();
    await aQuote(api, { email: order.email, phone: "+27839990001" });
    await says(order, buyers);
    await says({ phone: "+27839990001" }, visitors);
    await says({ phone: "+27839990002" }, strangers);
    await ok(act(api, order, "status", { status: "cancelled" }));
    await allSent(api);
    await ok(api.admin.post("/admin/shop/erasures", { email: order.email }));
    await runJob(api, "erase-old-replies");
    for (const word of [buyers, visitors, order.phone.slice(1)])
      expect(await placesHolding(api, [word])).toEqual([]);
    expect(await placesHolding(api, [strangers])).not.toEqual([]);

    await api.sql("update inbox_message set created_at = now() - interval '31 days'");
    await runJob(api, "erase-old-replies");
    expect(await placesHolding(api, [strangers])).toEqual([]);
  });

  test("is limited, so that strangers bury neither the mailbox nor a buyer", async () => {
    const order = await anOrder();
    await says(order, "Before the crowd");
    const flood = (count: number, from: (n: number) => string) =>
      meta.notify(shop, {
        messages: Array.from({ length: count }, (_, n) => aText(from(n), "Flood")),
      });
    await flood(55, () => "27830000000");
    expect((await inbox()).count).toBe(1 + 50);
    await flood(155, (n) => String(27831000000 + n));
    await says(order, "After the crowd");
    await allSent(api);

    const { count, replies } = await inbox("limit=3");
    expect([count, ...replies.map(({ text }) => text)]).toEqual([
      2 + 200,
      "After the crowd",
      "Before the crowd",
      "Flood",
    ]);
    expect([emailsWith("Flood").length, emailsWith("the crowd").length]).toEqual([5, 2]);
  });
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

test("Ready for collection says where and when", async () => {
  const order = await anOrder({ whatsapp_updates: true });
  await ok(act(api, order, "status", { status: "couriered" }));
  await allSent(api);

  expect(meta.to(order.phone)[0].template.components[0].parameters[2].text).toBe(
    `Ready for collection at ${api.info.collection_address} (${api.info.hours})`,
  );
});
