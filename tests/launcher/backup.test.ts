import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { changeBackupRecord, readBackupRecord } from "../../launcher/src/backup/record.ts";
import { archiveName } from "../../launcher/src/backup/retention.ts";
import { withConnection } from "../../launcher/src/database/connection.ts";
import { findPostgres } from "../../launcher/src/database/find-postgres.ts";
import { filesUnder } from "../../launcher/src/storage/folder.ts";
import { aDevice, ALERTS, removeDevices } from "../builders/alerts.ts";
import * as build from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { scratchFolder } from "../shop/launch.ts";
import { startS3 } from "../shop/s3.ts";
import { command, newDataDir, startOn, succeed } from "./commands.ts";

const { act, aProduct, client, connect, ok, ownerView, placeOrder, runJob, singles } = build;

const shop = await sharedShop();
const api = await connect(shop);
const archive = join(scratchFolder(), "my backup.tar.gz");
/** The server's own, as an older one refuses it. Only the PostgreSQL from npm has none. */
const pgDump = join(await findPostgres(), "pg_dump");
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

const AWKWARD = 'Zoë\'s \\N "NULL"\t{a,b}\r\nline\u2028break 🦊';
const product = await aProduct(api, { stock: 500 });
const paid = await placeOrder(api, { items: [singles(product, 2)] });
let cookie: string;

beforeAll(async () => {
  await ok(act(api, paid, "paid", { paid: true }));
  await ok(act(api, paid, "status", { status: "received" }));
  const review = { key: paid.key, product_id: product.id, stars: 4, text: "Fits the desk" };
  await ok(api.store.post(`/store/tracking/${paid.reference}/reviews`, review));
  await ok(api.admin.post("/admin/shop/website", { hero_title: "Made in Parys" }));
  await aDevice(api, { kinds: [] });
  cookie = (await api.admin.post("/auth/session")).headers.getSetCookie()[0].split(";")[0];
  await api.sql(
    `create table awkward as select $1::text as words, array[$1::text, null, ''] as list, n,
       0.1::float8 + 0.2 as sum, '\\x00ff'::bytea as bytes, 12345678901234567890.12 as amount,
       '{"big": 12345678901234567890}'::jsonb as document, now() as moment, null::int as nothing
     from generate_series(1, 1000) n`,
    [AWKWARD],
  );
  const record = await readBackupRecord(shop.databaseUrl);
  await changeBackupRecord(shop.databaseUrl, { made_at: daysAgo(1.5).toISOString() });

  let isDone = false;
  const backup = succeed(["backup", archive], { DATA_DIR: shop.dataDir }).finally(() => {
    isDone = true;
  });
  while (!isDone) await placeOrder(api, { items: [singles(product)] });
  await backup;
  await changeBackupRecord(shop.databaseUrl, { ...record, made_at: new Date().toISOString() });
});
afterAll(async () => {
  await api.sql("drop table awkward");
  await removeDevices(api);
  await ok(api.admin.post("/admin/shop/website", { hero_title: null }));
});

const rowsOf = (databaseUrl: string, table: string) =>
  withConnection(databaseUrl, async (database) => {
    const { rows } = await database.query(`select t::text from "${table}" t order by 1`);
    return rows.map(({ t }) => t);
  });

const contentsOf = (folder: string) =>
  Object.fromEntries(
    filesUnder(folder).map((key) => [key, hash("sha256", fs.readFileSync(join(folder, key)))]),
  );

describe("a backup made while orders come in, restored into an empty folder", () => {
  const dataDir = newDataDir();
  const BACKUP_DIR = scratchFolder();
  const old = [30, 20, 2, 1].map((days) => archiveName("demo", daysAgo(days), "nightly"));
  let restored: Awaited<ReturnType<typeof startOn>>;

  beforeAll(async () => {
    await succeed(["restore", archive], { DATA_DIR: dataDir });
    for (const name of old) fs.writeFileSync(join(BACKUP_DIR, name), "");
    const { email, password } = shop.owner;
    restored = await startOn(dataDir, { BACKUP_DIR, OWNER_EMAIL: email, OWNER_PASSWORD: password });
  });
  afterAll(() => restored.stop());

  test("has every order, with its money and stock", async () => {
    const there = await connect(restored);
    const orders = (at: typeof api, upTo: Date | string = "infinity") =>
      at.sql(
        "select reference, key, placed_at from shop_order where placed_at <= $1 and placement = 'placed' order by 1",
        [upTo],
      );
    const kept = await orders(there);
    const last = Math.max(...kept.map(({ placed_at }) => placed_at.getTime()));

    expect(kept).toEqual(await orders(api, new Date(last)));
    expect(await ownerView(there, paid)).toMatchObject({ paid: true, amount_received: 200 });
    const since = kept.filter(({ placed_at }) => placed_at > placedAt(kept, paid.reference));
    expect(await build.stockOf(there, product)).toBe(500 - 2 - since.length);
    await placeOrder(there, { items: [singles(product)] });
  });

  test("has every file, and every value to the last digit", async () => {
    const files = contentsOf(join(shop.dataDir, "uploads"));

    expect(Object.keys(files).length).toBeGreaterThan(10);
    expect(contentsOf(join(dataDir, "uploads"))).toEqual(files);
    for (const table of ["awkward", "price", "image", "user", "listing"]) {
      expect(await rowsOf(restored.databaseUrl, table)).toEqual(
        await rowsOf(shop.databaseUrl, table),
      );
    }
  });

  test("has the owner's words and the buyers' reviews", async () => {
    const { info, store } = await connect(restored);
    const { reviews } = await ok(store.get(`/store/catalog/products/${product.id}/reviews`));

    expect(info.website.hero_title).toBe("Made in Parys");
    expect(reviews).toMatchObject([{ stars: 4, text: "Fits the desk" }]);
  });

  test("has the keys for alerts, but from another address tells no device", async () => {
    const there = await connect(restored);
    const { public_key, devices } = await ok(api.admin.get(ALERTS));

    expect([public_key.length, devices.length]).toEqual([87, 1]);
    expect(await ok(there.admin.get(ALERTS))).toEqual({ public_key, devices: [] });
  });

  test("keeps the owner logged in, by cookie and by token", async () => {
    for (const headers of [{ cookie }, api.admin.headers]) {
      const { user } = await ok(client(restored, headers).get("/admin/users/me"));
      expect(user.email).toBe(shop.owner.email);
    }
  });

  test.skipIf(!fs.existsSync(pgDump) && !process.env.CI)(
    "has the same schema, says pg_dump",
    () => {
      const schemaOf = (url: string) =>
        execFileSync(pgDump, ["--schema-only", url], { encoding: "utf8" })
          .split("\n")
          .filter((line) => !line.startsWith("\\"))
          // PostgreSQL moves the casts of an `in (…)` list when it reads its own output back.
          .map((line) =>
            line.replace(/ANY \(.*/, (list) => list.replace(/::[a-z ]+|[()[\]]/g, "")),
          );

      const original = schemaOf(shop.databaseUrl);
      expect(original).toContain("CREATE TABLE public.shop_order (");
      expect(schemaOf(restored.databaseUrl)).toEqual(original);
      expect(restored.logs()).not.toContain("Migrating");
    },
  );

  test("makes up for the night it missed, and drops the backups that have expired", async () => {
    const newest = expect.stringMatching(/-nightly\.tar\.gz$/);

    await expect.poll(() => fs.readdirSync(BACKUP_DIR).sort()).toEqual([old[2], old[3], newest]);
  });

  test("tells the owner of a failed backup, once, until one succeeds", async () => {
    const there = await connect(restored);
    const trouble = async () =>
      (await ok(there.admin.get("/admin/shop/today"))).today.backup_trouble;
    const letters = () =>
      there.sql("select recipient, text from outbox_message where key like 'backups%'");

    const failed = await command(["backup"], { DATA_DIR: dataDir, BACKUP_DIR: archive });
    await Promise.all([runJob(there, "watch-backups"), runJob(there, "watch-backups")]);

    expect(failed).toEqual({
      code: 1,
      output: expect.stringContaining(`not be made in ${archive}`),
    });
    expect(await trouble()).toContain(archive);
    await expect.poll(letters).toEqual([
      {
        recipient: expect.stringContaining(shop.owner.email),
        text: expect.stringContaining("The last good one is from"),
      },
    ]);
    await succeed(["backup"], { DATA_DIR: dataDir, BACKUP_DIR });
    expect(await trouble()).toBeNull();
  });

  test("is not migrated without a backup first", async () => {
    await withConnection(restored.databaseUrl, (database) =>
      database.query("update launcher_fingerprint set value = 'older' where name = 'schema'"),
    );
    await restored.stop();

    const { code, output } = await command(["migrate"], { DATA_DIR: dataDir, BACKUP_DIR: archive });

    expect([code, output]).toEqual([1, expect.stringContaining("The database was left as it is")]);
    expect(output).not.toContain("Migrating");
  });

  test("is not overwritten by another restore", async () => {
    expect(await command(["restore", archive], { DATA_DIR: dataDir })).toEqual({
      code: 1,
      output: expect.stringContaining(`${dataDir} holds a shop, and a restore never overwrites`),
    });
  });
});

const placedAt = (orders: any[], reference: string) =>
  orders.find((order) => order.reference === reference).placed_at;

test("a backup moves into DATABASE_URL and S3, and is made from them", async () => {
  const s3 = await startS3();
  await api.sql("create database restored");
  onTestFinished(async () => {
    await s3.stop();
    await api.sql("drop database restored with (force)");
  });
  const DATABASE_URL = shop.databaseUrl.replace(/\w+$/, "restored");
  const env = { ...s3.env, DATABASE_URL, DATA_DIR: newDataDir() };
  const [second, unpacked] = [join(scratchFolder(), "second.tar.gz"), scratchFolder()];

  await succeed(["restore", archive], env);
  await succeed(["backup", second], env);
  execFileSync("tar", ["-xzf", second, "-C", unpacked]);

  const files = contentsOf(join(shop.dataDir, "uploads"));
  expect(contentsOf(s3.folder)).toEqual(files);
  expect(contentsOf(join(unpacked, "uploads"))).toEqual(files);
  expect(await rowsOf(DATABASE_URL, "awkward")).toEqual(await rowsOf(shop.databaseUrl, "awkward"));
  expect(fs.readFileSync(join(unpacked, "rows.ndjson"), "utf8")).toContain(paid.reference);
  for (const [taken, words] of [
    [{ DATABASE_URL }, "The database of DATABASE_URL has tables"],
    [s3.env, "There are files in the bucket shop"],
  ] as const) {
    const refused = await command(["restore", archive], { ...taken, DATA_DIR: newDataDir() });
    expect(refused).toEqual({ code: 1, output: expect.stringContaining(words) });
  }
});

test.each([
  ["cut short", (bytes: Buffer) => bytes.subarray(0, -5)],
  ["changed in one byte", (bytes: Buffer) => bytes.fill(~bytes[50_000], 50_000, 50_001)],
  ["something else", () => gzipSync("not an archive ".repeat(100))],
])("an archive that is %s is refused by name, and no shop is made", async (_fault, spoil) => {
  const [spoilt, DATA_DIR] = [join(scratchFolder(), "spoilt.tar.gz"), newDataDir()];
  fs.writeFileSync(spoilt, spoil(fs.readFileSync(archive)));

  const { code, output } = await command(["restore", spoilt], { DATA_DIR });

  expect([code, output]).toEqual([1, expect.stringContaining(`${spoilt} is damaged`)]);
  expect(filesUnder(DATA_DIR)).toEqual([]);
});

test("an archive is private, and is never replaced", async () => {
  const { output } = await command(["backup", archive], { DATA_DIR: shop.dataDir });

  expect(output).toContain("exists already");
  expect(fs.statSync(archive).mode & 0o777).toBe(0o600);
});

test("a shop does not start on half a restore", async () => {
  const DATA_DIR = scratchFolder();
  fs.writeFileSync(join(DATA_DIR, "restoring"), "");

  expect((await command(["start"], { DATA_DIR })).output).toContain("has not finished");
});
