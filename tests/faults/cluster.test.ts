import { randomBytes } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Redis } from "ioredis";
import { afterAll, describe, expect, test } from "vitest";
import {
  aCheckout,
  aCustomer,
  act,
  type Api,
  aProduct,
  aStandardCart,
  buyerView,
  changeProduct,
  client,
  complete,
  connect,
  ok,
  place,
  placeOrder,
  review,
  runJob,
  singles,
  stockOf,
  TO_DOOR,
} from "../builders/index.ts";
import { anExport } from "../builders/exports.ts";
import { hurryMessages } from "../builders/messages.ts";
import { uploadPicture } from "../builders/pictures.ts";
import { anUpload } from "../builders/quotes.ts";
import { startCluster } from "../shop/cluster.ts";
import { MAIL_PASSWORD, startMailServer } from "../stand-ins/mail-server.ts";
import { aNotice, notify, PASSPHRASE, startPayfast } from "../stand-ins/payfast.ts";
import { expectStorageOutage } from "./faults.ts";

const [mail, payfast] = await Promise.all([startMailServer(), startPayfast()]);
const cluster = await startCluster({
  env: { ...mail.env, ...payfast.env, RATE_LIMITS: "on", TRUSTED_PROXIES: "127.0.0.1" },
});
const [one, two] = await Promise.all(cluster.servers.map(connect));
afterAll(async () => {
  await cluster.stop();
  await mail.stop();
  payfast.stop();
});

const headings = (email: string) => mail.to(email).map(({ subject }) => subject.split(" (")[0]);

async function allSent() {
  await hurryMessages(one);
  await expect.poll(() => one.sql("select from outbox_message where state = 'queued'")).toEqual([]);
}

async function redisKeys(pattern: string) {
  const redis = new Redis(cluster.env.REDIS_URL);
  return redis.keys(pattern).finally(() => redis.disconnect());
}

/** Logs in at one server, and gives the status that the cookie gets at the other. */
async function logIn() {
  const { headers } = await (await connect(one.shop)).admin.post("/auth/session");
  const browser = client(two.shop, { cookie: headers.getSetCookie()[0].split(";")[0] });
  return { browser, status: async () => (await browser.get("/admin/users/me")).status };
}

/** The event is raised in a server, and its subscriber queues the e-mail. */
async function expectOneResetLink({ shop }: Api) {
  const { email } = shop.owner;
  const before = mail.to(email).length;
  await ok(client(shop).post("/auth/user/emailpass/reset-password", { identifier: email }));
  await expect.poll(() => mail.to(email).length).toBeGreaterThan(before);
  await allSent();
  expect(headings(email).slice(before)).toEqual(["Reset your dashboard password"]);
}

/** Guesses at references from one address, and gives how many were let through. */
async function guesses(servers: Api[], address: string) {
  const replies = Array.from({ length: 50 }, (_, n) => {
    const { shop, store } = servers[n % servers.length];
    const guesser = client(shop, { ...store.headers, "x-forwarded-for": address });
    return guesser.get("/store/tracking/LBL-22222");
  });
  return (await Promise.all(replies)).filter(({ status }) => status === 404).length;
}

describe("two servers and a worker", () => {
  test("sell the last 3 units exactly three times, and send each message once", async () => {
    const product = await aProduct(one, { stock: 3 });
    const customers = Array.from({ length: 8 }, () => aCustomer());
    const checkouts = await Promise.all(
      customers.map((customer) => aCheckout(two, [singles(product)], { customer })),
    );

    const replies = await Promise.all(
      checkouts.map((checkout) => Promise.all([one, two].map((api) => place(api, checkout)))),
    );

    const outcomes = replies.map((pair) => pair.map(({ body }) => body.code ?? "sold").join());
    expect(outcomes.toSorted()).toEqual([
      ...Array(5).fill("out_of_stock,out_of_stock"),
      ...Array(3).fill("sold,sold"),
    ]);
    for (const api of [one, two]) await expect.poll(() => stockOf(api, product)).toBe(0);

    const orders = replies.flatMap(([{ body }]) => body.order ?? []);
    for (const order of orders) {
      const notice = aNotice(order);
      await Promise.all(cluster.servers.map((server) => notify(server, notice)));
      await expect.poll(() => buyerView(two, order)).toMatchObject({ amount_received: 100 });
    }
    await allSent();
    expect(customers.map(({ email }) => headings(email))).toEqual(
      outcomes.map((outcome) =>
        outcome === "sold,sold" ? ["Thank you for your order", "Payment received"] : [],
      ),
    );
    const letters = mail.received.map(({ envelope, subject }) => `${envelope} ${subject}`);
    expect(letters).toEqual([...new Set(letters)]);
  });

  test("a tracking page on one follows a change made on the other", async () => {
    const order = await placeOrder(one);
    const { headers } = two.store;
    const reply = await fetch(`${two.shop.url}/store/tracking/${order.reference}/events`, {
      headers,
    });
    let heard = "";
    for await (const chunk of reply.body!.pipeThrough(new TextDecoderStream())) {
      if (!heard) await ok(act(one, order, "status", { status: "packed" }));
      heard += chunk;
      if (heard.includes('"status":"packed"')) break;
    }
    expect(heard).toMatch(/"status":"pending".*\n\n.*"status":"packed"/s);
  });

  test("share logins, rate limits, events and carts through Redis, and any can run a job", async () => {
    const { browser, status } = await logIn();
    expect([await status(), (await redisKeys("sess:*")).length]).toEqual([200, 1]);
    await ok(browser.delete("/auth/session"));
    expect([await status(), await redisKeys("sess:*")]).toEqual([401, []]);

    expect(await guesses([one, two], "198.51.100.1")).toBe(40);
    const { reference, key } = await placeOrder(one);
    const buyer = client(two.shop, { ...two.store.headers, "x-forwarded-for": "198.51.100.1" });
    expect((await buyer.get(`/store/tracking/${reference}`)).status).toBe(429);
    await ok(buyer.post(`/store/tracking/${reference}/cancel`, { key }));
    await expectOneResetLink(two);
    const cart = await aStandardCart(one, [singles(await aProduct(two))]);
    expect(await ok(complete(two, cart))).toMatchObject({ type: "order" });
    expect(await runJob(two, "tend-orders")).toEqual({ job: "tend-orders", done: true });
  });
});

describe("files in S3", () => {
  test("a picture sent to one server is in the bucket, and shown by the other and no one else", async () => {
    const name = basename((await uploadPicture(one)).picture.url);

    expect(readdirSync(join(cluster.s3.folder, "public"))).toContain(name);
    expect(existsSync(join(one.shop.dataDir, "uploads"))).toBe(false);
    const shown = await client(two.shop).get(`/media/${name}`);
    expect([shown.status, shown.headers.get("content-type")]).toEqual([200, "image/webp"]);
    expect((await client(two.shop).get("/media/nothing.webp")).status).toBe(404);
    expect((await fetch(`${cluster.env.S3_ENDPOINT}/shop/public/${name}`)).ok).toBe(false);

    await ok(two.admin.delete(`/admin/uploads/${name}`));
    expect(readdirSync(join(cluster.s3.folder, "public"))).not.toContain(name);
  });

  test("visitors' files are private in the bucket, and the other server returns, measures and erases them", async () => {
    // Over 5 MB, so that it goes up in parts.
    const drawing = Buffer.concat([Buffer.from("%PDF-1.4\n"), randomBytes(6e6)]);
    const { id, url } = await anUpload(one, "drawing.pdf", drawing);
    const small = await anUpload(one);

    const stored = readdirSync(join(cluster.s3.folder, "private"));
    expect(stored).toHaveLength(2);
    for (const name of stored) {
      expect((await fetch(`${cluster.env.S3_ENDPOINT}/shop/private/${name}`)).ok).toBe(false);
      for (const path of [name, `..%2Fprivate%2F${name}`]) {
        expect((await client(two.shop).get(`/media/${path}`)).status).toBe(404);
      }
    }
    const returned = await (await fetch(two.shop.url + new URL(url).pathname)).arrayBuffer();
    expect(Buffer.from(returned).equals(drawing)).toBe(true);
    const { estimate } = await ok(two.store.get(`/store/uploads/${small.id}/estimate?scale=2`));
    expect(estimate.size_mm).toEqual([80, 80, 80]);
    expect(cluster.logs()).not.toContain(id);

    await one.sql("update quote_upload set created_at = now() - interval '30 days'");
    await runJob(two, "clear-uploads");
    expect(stored.filter((name) => existsSync(join(cluster.s3.folder, "private", name)))).toEqual(
      [],
    );
  });

  test("an export that one server was asked for is downloaded from the other", async () => {
    const { id } = await aProduct(one);

    expect((await two.admin.get(await anExport(one, "products", `id=${id}`))).text).toContain(id);
  });

  test("the pictures of a copied uploads folder are found", async () => {
    const { products } = await ok(one.store.get("/store/catalog/products?q=vase"));
    const { pathname } = new URL(products[0].images[0].url);
    expect((await client(two.shop).get(pathname)).status).toBe(200);
  });

  test("while the bucket is down files are refused in words", () =>
    expectStorageOutage(one, async (meanwhile) => {
      await cluster.s3.stop();
      await meanwhile();
      await cluster.s3.start();
    }));
});

test("while Redis is gone the shop works, and when it comes back empty the jobs are scheduled again", async () => {
  const schedules = async () => (await redisKeys("*jobs:repeat:schedule_job-tend-orders")).length;
  expect(await schedules()).toBe(1);
  await cluster.redis.stop();

  const product = await changeProduct(one, await aProduct(two), { stock: 4 });
  const order = await placeOrder(two, { items: [singles(product)] });
  await notify(one.shop, aNotice(order));
  await expect.poll(() => buyerView(one, order)).toMatchObject({ paid: true });
  expect(await stockOf(two, product)).toBe(3);
  expect(await guesses([one], "198.51.100.2")).toBe(40);
  await expectOneResetLink(one);
  const { status } = await logIn();
  expect(await status()).toBe(200);

  await cluster.redis.start();
  await expect.poll(schedules).toBe(1);
  await expect.poll(() => cluster.logs().match(/Redis is back/g)).toHaveLength(3);
  expect(await status()).toBe(200);
  expect(await guesses([one, two], "198.51.100.3")).toBe(40);
  await expectOneResetLink(one);
  expect(cluster.logs()).not.toContain("Restarting");
});

describe("the log", () => {
  const linesOf = (request: { headers: Headers }) =>
    cluster
      .logs()
      .split("\n")
      .filter((line) => line.includes(request.headers.get("x-request-id")!))
      .map((line) => JSON.parse(line));

  test("follows a page's request into the backend by an id that the visitor cannot choose", async () => {
    const page = await client(two.shop, { "x-request-id": "mine" }).get("/track/LBL-22223");

    expect(page.headers.get("x-request-id")).toMatch(/^[\da-f-]{36}$/);
    await expect
      .poll(() => linesOf(page))
      .toContainEqual(
        expect.objectContaining({ route: "/store/tracking/:reference", status: 404 }),
      );
  });

  test("holds no secret and no personal detail of a whole order, failures included", async () => {
    const customer = aCustomer({ first_name: "Nomvula", last_name: "O'Quux", phone: "0820007781" });
    const basket = { customer, delivery: TO_DOOR, notes: "Ring twice at the green gate" };
    const items = [singles(await aProduct(one))];
    // PostgreSQL quotes the row that it refuses, and the mail server the address.
    await one.sql("alter table cart_address add constraint fails check (false) not valid");
    const failed = await review(one, items, basket);
    await one.sql("alter table cart_address drop constraint fails");
    mail.refused.set(customer.email, 550);

    const order = await placeOrder(two, { items, payment_method: "payfast", ...basket });
    await notify(one.shop, aNotice(order, { name_first: "Nomvula" }));
    await expect.poll(() => buyerView(two, order)).toMatchObject({ paid: true });
    await client(one.shop).get(`/track/${order.reference}?key=${order.key}`);
    await ok(one.admin.get("/admin/shop/orders?q=Nomvula"));
    const last = await act(one, order, "status", { status: "packed" });
    await allSent();
    await expect.poll(() => linesOf(last)).toHaveLength(1);

    expect(linesOf(failed)).toMatchObject([
      { level: "error", message: expect.stringContaining('check constraint "fails"') },
      { level: "info", source: "server", method: "POST", route: "/store/checkouts", status: 500 },
    ]);
    const { JWT_SECRET, COOKIE_SECRET, S3_SECRET_ACCESS_KEY, OWNER_PASSWORD } = cluster.env;
    const passwords = [cluster.env.REDIS_URL, cluster.env.DATABASE_URL].map(
      (url) => new URL(url).password,
    );
    const log = cluster.logs();
    const leaks = [
      ...["Nomvula", "Quux", "820007781", customer.email, "Sample Street", "Hatfield"],
      ...["green gate", "198.51.100", order.key, order.cart_id, "eyJ", ...passwords],
      ...[JWT_SECRET, COOKIE_SECRET, S3_SECRET_ACCESS_KEY, OWNER_PASSWORD],
      ...[MAIL_PASSWORD, PASSPHRASE, payfast.env.PAYFAST_MERCHANT_KEY],
    ].filter((text) => log.includes(text));
    expect(leaks).toEqual([]);
  });
});
