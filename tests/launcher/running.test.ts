import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { describeProcess } from "../../launcher/bootstrap/process-info.mjs";
import { withConnection } from "../../launcher/src/database/connection.ts";
import { aCheckout, aProduct, connect, place, singles } from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { launch, scratchFolder, type Env } from "../shop/launch.ts";
import { familyOf } from "../shop/processes.ts";

const shop = await startShop({ env: { SAMPLE_ORDERS: "on" } });
afterAll(() => shop.stop());

const isHealthy = () =>
  fetch(`${shop.url}/health`).then(
    (answer) => answer.ok,
    () => false,
  );

beforeEach(async () => {
  if (!(await isHealthy())) await shop.restart();
});

const query = (sql: string) => withConnection(shop.databaseUrl, (database) => database.query(sql));

const postgresPid = () =>
  Number.parseInt(readFileSync(join(shop.dataDir, "postgres/postmaster.pid"), "utf8"));

function processes() {
  const family = familyOf(shop.pids().launcher);
  expect(family).toEqual(expect.arrayContaining([postgresPid(), shop.pids().backend]));
  return family;
}

const living = (pids: number[]) => pids.flatMap((pid) => describeProcess(pid)?.command ?? []);

async function logIn() {
  const answer = await fetch(`${shop.url}/auth/user/emailpass`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(shop.owner),
  });
  expect(answer.status).toBe(200);
  return (await answer.json()).token;
}

async function secondStart(env: Env) {
  const port = new URL(shop.url).port;
  const second = launch(["start"], scratchFolder(), { DATA_DIR: shop.dataDir, PORT: port, ...env });
  expect(await second.exited).toBe(1);
  return second.logs().trim().split("\n");
}

test("a later start builds and migrates nothing, and prints the addresses but no password", () => {
  expect(shop.logs()).toContain(`Dashboard:  ${shop.url}/app`);
  expect(shop.logs()).not.toMatch(/Installing|Building|Migrating/);
  expect(shop.logs()).not.toContain(shop.owner.password);
});

test("a demo that exists already gets no sample orders", async () => {
  expect((await query("select from shop_order")).rows).toEqual([]);
});

test("the secrets are private, and the database is on loopback behind a password", async () => {
  expect(statSync(join(shop.dataDir, "secrets.json")).mode & 0o777).toBe(0o600);
  expect((await query("show listen_addresses")).rows).toEqual([{ listen_addresses: "127.0.0.1" }]);

  const guess = Object.assign(new URL(shop.databaseUrl), { password: "wrong" });
  await expect(withConnection(guess.href, async () => {})).rejects.toThrow(/password/);
});

test("a second start on the same data folder is refused, and the first carries on", async () => {
  expect(await secondStart({})).toEqual([
    expect.stringContaining(`already running on ${shop.dataDir} (process ${shop.pids().launcher})`),
  ]);
  expect(await isHealthy()).toBe(true);
});

test("a data folder keeps the mode it was made in", async () => {
  expect(await secondStart({ SHOP_MODE: "live" })).toEqual([
    expect.stringContaining("holds a demo shop"),
  ]);
});

test("a crashed storefront, backend and database are each restarted", async () => {
  const before = shop.pids();

  for (const pid of [before.frontDoor, before.backend, postgresPid()]) process.kill(pid, "SIGKILL");

  await expect.poll(() => shop.pids().backend, { timeout: 90_000 }).not.toBe(before.backend);
  await expect.poll(isHealthy, { timeout: 60_000 }).toBe(true);
  expect(shop.pids().launcher).toBe(before.launcher);
  await logIn();
});

test("kill -9 of the launcher takes its children along, and the next start has lost nothing", async () => {
  const token = await logIn();
  await query("create table survivor as select 42 as answer");
  const family = processes();

  await shop.stop("SIGKILL");
  await shop.restart();

  await expect.poll(() => living(family)).toEqual([]);
  expect((await query("select answer from survivor")).rows).toEqual([{ answer: 42 }]);
  const me = await fetch(`${shop.url}/admin/users/me`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(me.status).toBe(200);
});

test("Ctrl-C lets an order that is being placed finish, and leaves no process behind", async () => {
  const family = processes();
  const api = await connect(shop);
  const checkout = await aCheckout(api, [singles(await aProduct(api))]);

  // The order is held up at its first write until the shop's door has closed.
  const { placing, stopped } = await withConnection(shop.databaseUrl, async (database) => {
    await database.query("begin; lock table payment_collection in share mode");
    const placing = place(api, checkout);
    const waiting =
      "select from pg_locks where not granted and relation = 'payment_collection'::regclass";
    await expect.poll(async () => (await database.query(waiting)).rowCount).toBeGreaterThan(0);
    const stopped = shop.stop("SIGINT");
    await expect.poll(isHealthy).toBe(false);
    return { placing, stopped };
  });

  expect((await placing).body.order.reference).toBe(checkout.reference);
  expect(await stopped).toBe(0);
  expect(living(family)).toEqual([]);
  expect(shop.logs()).toMatch(/The shop has stopped\.\n$/);
});
