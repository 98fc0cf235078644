import { createHmac } from "node:crypto";
import pg from "pg";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { webhookEventSchema } from "../../domain/src/messages/webhook-schemas.ts";
import {
  aCheckout,
  act,
  aCustomer,
  aProduct,
  connect,
  edit,
  ok,
  ownerView,
  place,
  placeOrder,
  singles,
  unique,
} from "../builders/index.ts";
import { accept, aQuotation, replyTo } from "../builders/quotations.ts";
import { aQuote } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const receiver = shop.env.WEBHOOK_PRIVATE_ORIGINS!;
const WEBHOOKS = "/admin/shop/webhooks";
const PATIENT = { timeout: 15_000 };

async function anEndpoint(answers = "204") {
  const url = `${receiver}/${unique()}?answers=${answers}`;
  return (await ok(api.admin.post(WEBHOOKS, { url }))).webhook;
}

const postsTo = async ({ url }) => (await fetch(url)).json();

async function untilPosts(endpoint, count: number) {
  await expect.poll(() => postsTo(endpoint), PATIENT).toHaveLength(count);
  return (await postsTo(endpoint)).map((post) => ({ ...post, event: JSON.parse(post.body) }));
}

async function failures({ url }) {
  const { messages } = await ok(
    api.admin.get("/admin/shop/messages?troubled=true&channel=webhook"),
  );
  return messages.filter(({ recipient }) => recipient === url);
}

afterEach(async () => {
  const { webhooks } = await ok(api.admin.get(WEBHOOKS));
  for (const { id } of webhooks) await ok(api.admin.delete(`${WEBHOOKS}/${id}`));
});

test("each address hears once of an order being placed, paid in full, moved on and back", async () => {
  const endpoints = [await anEndpoint(), await anEndpoint()];
  const customer = aCustomer();
  const order = await placeOrder(api, { customer });
  await ok(act(api, order, "paid", { paid: true, amount: 40 }));
  await Promise.all([1, 2].map(() => act(api, order, "paid", { paid: true })));
  await Promise.all([1, 2].map(() => act(api, order, "status", { status: "packed" })));
  await ok(act(api, order, "undo", { entry_id: (await ownerView(api, order)).undo_entry_id }));
  await ok(act(api, order, "status", { status: "cancelled" }));

  for (const endpoint of endpoints) {
    const posts = await untilPosts(endpoint, 5);
    expect(
      posts.map(({ event }) => [event.type, event.data.status, event.data.amount_received]),
    ).toEqual([
      ["order.placed", "pending", 0],
      ["order.paid", "pending", 100],
      ["order.status_changed", "packed", 100],
      ["order.status_changed", "pending", 100],
      ["order.status_changed", "cancelled", 100],
    ]);
    const key = Buffer.from(endpoint.secret.replace("whsec_", ""), "base64");
    for (const { headers, body, event } of posts) {
      const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
      const signature = createHmac("sha256", key).update(signed).digest("base64");
      expect(headers["webhook-signature"]).toBe(`v1,${signature}`);
      expect(webhookEventSchema.parse(event)).toEqual(event);
      expect(event.data).toMatchObject({ reference: order.reference, total: 100 });
      for (const secret of [order.key, ...Object.values(customer)])
        expect(body).not.toContain(secret);
    }
  }
  expect(endpoints[0].secret).not.toBe(endpoints[1].secret);
});

test("an edit, a corrected address and an undone payment are updates, and a private note is none", async () => {
  const order = await placeOrder(api);
  await ok(act(api, order, "paid", { paid: true }));
  const endpoint = await anEndpoint();

  await ok(act(api, order, "notes", { text: "Phoned" }));
  await ok(edit(api, order, ([line]) => [{ ...line, quantity: 3 }], { notify: false }));
  await ok(act(api, order, "details", { customer: aCustomer() }));
  await ok(act(api, order, "paid", { paid: false }));

  expect((await untilPosts(endpoint, 3)).map(({ event }) => event)).toMatchObject(
    [100, 100, 0].map((amount_received) => ({
      type: "order.updated",
      data: { revision: 2, total: 300, paid: false, amount_received, items: [{ quantity: 3 }] },
    })),
  );
});

test("a failed event is tried again with the same id, and later ones wait for it", async () => {
  const endpoint = await anEndpoint("307");
  await ok(act(api, await placeOrder(api), "paid", { paid: true }));

  const [failed, repeated, next] = await untilPosts(endpoint, 3);

  expect([repeated.body, repeated.headers["webhook-id"]]).toEqual([
    failed.body,
    failed.headers["webhook-id"],
  ]);
  expect([repeated.event.type, next.event.type]).toEqual(["order.placed", "order.paid"]);
  expect(await postsTo({ url: endpoint.url.replace("?", "/moved?") })).toEqual([]);
});

test("the owner sees a failure and can retry it, and removing the address withdraws it", async () => {
  const endpoint = await anEndpoint("410,410");
  await ok(api.admin.post(`${WEBHOOKS}/${endpoint.id}/test`));
  const failure = {
    state: "failed",
    subject: "test",
    error: expect.stringContaining("answered 410"),
  };
  await expect.poll(() => failures(endpoint), PATIENT).toMatchObject([failure]);

  await ok(api.admin.post("/admin/shop/messages/retry", { id: (await failures(endpoint))[0].id }));
  await untilPosts(endpoint, 2);
  await expect.poll(() => failures(endpoint), PATIENT).toMatchObject([failure]);

  await ok(api.admin.delete(`${WEBHOOKS}/${endpoint.id}`));
  expect(await failures(endpoint)).toEqual([]);
});

test("an event that is queued while its address is being removed is withdrawn, not failed", async () => {
  const endpoint = await anEndpoint("410");
  const checkout = await aCheckout(api, [singles(await aProduct(api))]);
  // An uncommitted row with the same key stops the order after it has read the endpoints.
  const blocker = new pg.Client(shop.databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query("begin");
  await blocker.query(
    `insert into outbox_message (id, key, channel, audience, news, send_after)
     values ('blocker', $1, 'email', 'buyer', '{}', now())`,
    [`${checkout.reference}:order_placed:buyer:email`],
  );
  const placed = ok(place(api, checkout));
  await expect
    .poll(() => api.sql("select from pg_locks where locktype = 'transactionid' and not granted"))
    .toHaveLength(1);

  await ok(api.admin.delete(`${WEBHOOKS}/${endpoint.id}`));
  await blocker.query("rollback");
  await placed;

  await expect
    .poll(() =>
      api.sql("select state, attempts from outbox_message where audience = $1", [endpoint.id]),
    )
    .toEqual([{ state: "withdrawn", attempts: 0 }]);
  expect(await postsTo(endpoint)).toEqual([]);
});

test("a private address is refused when it is typed, and again when it is sent to", async () => {
  // The same stand-in, under a name that the settings do not vouch for.
  const path = `/${unique()}`;
  const url = receiver.replace("127.0.0.1", "localhost") + path;
  const endpoint = await anEndpoint();

  const typed = await api.admin.post(WEBHOOKS, { url });
  await api.sql("update webhook_endpoint set url = $1 where id = $2", [url, endpoint.id]);
  await ok(api.admin.post(`${WEBHOOKS}/${endpoint.id}/test`));

  const refusal = expect.stringContaining("private network");
  expect([typed.status, typed.body.message]).toEqual([400, refusal]);
  await expect.poll(() => failures({ url }), PATIENT).toMatchObject([{ error: refusal }]);
  expect(await postsTo({ url: receiver + path })).toEqual([]);
});

test("adding an address twice at once gives one, and five is the most", async () => {
  const url = `${receiver}/${unique()}`;
  const [first, second] = await Promise.all(
    [1, 2].map(() => ok(api.admin.post(WEBHOOKS, { url }))),
  );
  for (let count = 1; count < 5; count++) await anEndpoint();

  expect(second).toEqual(first);
  expect((await api.admin.post(WEBHOOKS, { url: `${url}/sixth` })).status).toBe(409);
});

test("a quotation's whole story is told, without the customer's details", async () => {
  const endpoint = await anEndpoint();
  const quote = await aQuote(api);
  const first = await aQuotation(api, {}, quote);
  await ok(replyTo(api, first, "decline"));
  await ok(replyTo(api, first, "change", { message: "Thandi would like 80" }));
  const { order } = await ok(accept(api, await aQuotation(api, {}, quote)));

  const posts = await untilPosts(endpoint, 7);

  expect(posts.map(({ event }) => webhookEventSchema.parse(event))).toMatchObject([
    { type: "quote.requested", data: { id: quote.id, number: null } },
    { type: "quote.sent", data: { number: first.number, revision: 1, total: 6000 } },
    { type: "quote.declined", data: { by: "customer" } },
    { type: "quote.change_requested" },
    { type: "quote.sent", data: { revision: 2 } },
    { type: "quote.accepted", data: { id: quote.id, revision: 2, reference: order.reference } },
    { type: "order.placed", data: { source: "quotation" } },
  ]);
  expect(JSON.stringify(posts)).not.toMatch(/Thandi|example\.com/);
});
