import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { describeProcess } from "../../../launcher/bootstrap/process-info.mjs";
import { client, connect } from "../../builders/index.ts";
import { startCluster } from "../../shop/cluster.ts";
import { startMailServer } from "../../stand-ins/mail-server.ts";
import { startPayfast } from "../../stand-ins/payfast.ts";
import { audit, auditMail } from "../audit.ts";
import { expectStorageOutage, SEED, seededMoments } from "../faults.ts";
import { startTraffic } from "../traffic.ts";

const [mail, payfast] = await Promise.all([startMailServer(), startPayfast()]);
const cluster = await startCluster({ fresh: true, env: { ...mail.env, ...payfast.env } });
const { servers, worker, database, redis, s3 } = cluster;
const [one, two] = await Promise.all(servers.map(connect));
afterAll(async () => {
  await cluster.stop();
  await mail.stop();
  payfast.stop();
});

const health = () =>
  Promise.all(servers.map(async (server) => (await client(server).get("/health")).status));

test("three first starts at once set the shop up once", async () => {
  for (const table of ["store", "region", "sales_channel", "api_key", "stock_location", '"user"']) {
    expect(await one.sql(`select from ${table}`), table).toHaveLength(1);
  }
  expect(await one.sql("select title from product group by title having count(*) > 1")).toEqual([]);
});

test("losing Redis, S3, the database and each process in turn loses and doubles nothing", async () => {
  await using traffic = await startTraffic([one, two]);
  const moments = await seededMoments(10);
  async function atSomeMoment(fault: () => unknown) {
    await traffic.moreOrders();
    await sleep(moments.pop());
    await fault();
    await traffic.moreOrders();
  }

  await atSomeMoment(redis.stop);
  await redis.start();
  await expect.poll(() => cluster.logs().match(/Redis is back/g)).toHaveLength(3);
  // Frozen, as behind a broken network: connections stay open and nothing answers.
  await atSomeMoment(() => redis.signal("SIGSTOP"));
  redis.signal("SIGCONT");
  await expectStorageOutage(one, async (meanwhile) => {
    await atSomeMoment(s3.stop);
    await meanwhile();
    await s3.start();
  });
  expect(cluster.logs()).not.toContain("Restarting");

  await atSomeMoment(() => database.stop().then(() => database.start()));
  await expect.poll(health).toEqual([200, 200]);
  for (const target of [...servers, worker]) {
    await expect.poll(() => describeProcess(target.pids().backend)).toBeTruthy();
    const { backend } = target.pids();
    await atSomeMoment(() => process.kill(backend, "SIGKILL"));
    await expect.poll(() => target.pids().backend).not.toBe(backend);
  }

  const acknowledged = await traffic.stop();
  const counts = await audit(one, acknowledged);
  const mailedTwice = await auditMail(one, acknowledged, mail);
  console.log({ seed: SEED, ...counts, mailedTwice });
  expect(mailedTwice, "at most one for each of the worker's crashes").toBeLessThanOrEqual(2);
});

test("the worker runs its scheduled jobs after all that", async () => {
  const [{ id }] = await one.sql("select id from shop_order where placement = 'placed' limit 1");
  await one.sql("update shop_order set mirrored = false where id = $1", [id]);
  const behind = () => one.sql("select from shop_order where not mirrored");
  await expect.poll(behind, { timeout: 130_000, interval: 1000 }).toEqual([]);
});
