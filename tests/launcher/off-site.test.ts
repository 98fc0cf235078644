// One shop's nights, in order: each test leaves the bucket as the next one finds it.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { checkBackup } from "../../launcher/src/backup/check.ts";
import { changeBackupRecord, readBackupRecord } from "../../launcher/src/backup/record.ts";
import { archiveName } from "../../launcher/src/backup/retention.ts";
import { withConnection } from "../../launcher/src/database/connection.ts";
import { inTurn } from "../../launcher/src/database/turns.ts";
import { filesUnder } from "../../launcher/src/storage/folder.ts";
import { connect, ok, placeOrder, runJob } from "../builders/index.ts";
import { startDatabase } from "../shop/cluster.ts";
import { startShop } from "../shop/index.ts";
import { scratchFolder } from "../shop/launch.ts";
import { startS3 } from "../shop/s3.ts";
import { command, newDataDir, succeed } from "./commands.ts";

const s3 = await startS3();
const BACKUP_PASSPHRASE = "ses-blou-skilpaaie-dans-stadig";
/** All that an empty machine has. */
const offSite = {
  ...Object.fromEntries(Object.entries(s3.env).map(([name, value]) => [`BACKUP_${name}`, value])),
  BACKUP_PASSPHRASE,
};
const shop = await startShop({ env: offSite });
const api = await connect(shop);
afterAll(() => Promise.all([shop.stop(), s3.stop()]));

const BACKUP_DIR = scratchFolder();
const env = { ...offSite, DATA_DIR: shop.dataDir, BACKUP_DIR };
const OWN = "backups/127.0.0.1-0badcafe/";
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const copyOf = (days: number, folder = OWN, mode = "demo") =>
  `${folder}${archiveName(mode, daysAgo(days), "nightly")}.age`;
const today = async () => (await ok(api.admin.get("/admin/shop/today"))).today;
const scratchDatabases = () => api.sql("select from pg_database where datname like '%check%'");
const lastCopy = async () => `${OWN}${(await readBackupRecord(shop.databaseUrl)).name}.age`;

function put(path: string, content: string | Buffer) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
}

/** More than one part of an upload. */
const model = { key: "uploads/private/large.stl", bytes: randomBytes(17e6) };
const [expired, kept] = [[copyOf(50)], [copyOf(41), copyOf(40)]];
const strangers = [
  ...[90, 91, 92, 93].map((days) => copyOf(days, "backups/other.example-12345678/")),
  copyOf(90, OWN, "live"),
  `${OWN}notes.txt`,
  "holiday.jpg",
];
let order, first: string, firstNight: string;

beforeAll(async () => {
  order = await placeOrder(api);
  // The start notes the bucket, and copies any backup that came with the template.
  await vi.waitUntil(async () => {
    const { made_at, copy } = (await today()).backups;
    return copy?.made_at === made_at;
  }, 60_000);
  await inTurn(shop.databaseUrl, "backup", async () => {
    for (const key of filesUnder(s3.folder)) fs.rmSync(join(s3.folder, key));
  });
  for (const key of [...expired, ...kept, ...strangers]) put(join(s3.folder, key), "old");
  put(join(shop.dataDir, model.key), model.bytes);
  const [{ oid }] = await api.sql("select oid from pg_database where datname = current_database()");
  await api.sql(`create database lbl_shop_backup_check_${oid}`);
  const made_at = daysAgo(1.5).toISOString();
  await changeBackupRecord(shop.databaseUrl, { shop_id: "0badcafe", made_at, check: {} });

  const workers = [1, 2].map(() => succeed(["backup", "--nightly"], env));
  firstNight = (await Promise.all(workers)).join("");
  first = await lastCopy();
  fs.rmSync(join(shop.dataDir, model.key));
});

test("two workers make one backup and one copy, and only the shop's own old copies go", () => {
  expect(firstNight.match(/Backed up|Copied it|was restored/g)).toHaveLength(3);
  expect(filesUnder(s3.folder).sort()).toEqual([...kept, ...strangers, first].sort());
});

test("the copy is an age file, and its passphrase is in no log or backup", async () => {
  const header = fs.readFileSync(join(s3.folder, first)).toString("latin1", 0, 100);

  expect(header).toMatch(/^age-encryption\.org\/v1\n-> scrypt \S+ 18\n/);
  expect(firstNight + shop.logs()).not.toContain(BACKUP_PASSPHRASE);
  const [name] = fs.readdirSync(BACKUP_DIR);
  const archive = gunzipSync(fs.readFileSync(join(BACKUP_DIR, name)));
  expect([archive.includes(order.reference), archive.includes(BACKUP_PASSPHRASE)]).toEqual([
    true,
    false,
  ]);
});

test("the copy is restored as a test, in place of what a crash left, and Today says so", async () => {
  const { backups } = await today();
  const [{ orders }] = await api.sql(
    "select count(*)::int as orders from shop_order where placement = 'placed'",
  );
  const { made_at } = backups;
  const files = filesUnder(join(shop.dataDir, "uploads")).length + 1;

  expect(Date.now() - Date.parse(made_at)).toBeLessThan(600_000);
  expect(backups).toEqual({
    made_at,
    copy: { made_at },
    check: { made_at, off_site: true, orders, files },
    troubles: [],
  });
  expect(await scratchDatabases()).toEqual([]);
  expect(fs.existsSync(join(shop.dataDir, "backup-work"))).toBe(false);
});

test("an empty machine is not left to guess between shops", async () => {
  const { code, output } = await command(["restore", "--off-site"], offSite);

  expect([code, output]).toEqual([1, expect.stringContaining("copies of 3 shops")]);
  expect(output).toContain(`lbl-shop restore --off-site ${first}`);
  expect(await succeed(["restore", "--list"], offSite)).toContain(kept[0]);
});

test("with only the bucket's settings and the passphrase, it gets the shop back", async () => {
  for (const key of strangers) fs.rmSync(join(s3.folder, key));
  const DATA_DIR = newDataDir();

  await succeed(["restore", "--off-site"], { ...offSite, DATA_DIR });

  const { server, url } = await startDatabase(DATA_DIR);
  onTestFinished(() => server.stop());
  const { rows } = await withConnection(url, (database) =>
    database.query("select key from shop_order where reference = $1", [order.reference]),
  );
  expect(rows).toEqual([{ key: order.key }]);
  expect(fs.readFileSync(join(DATA_DIR, model.key)).equals(model.bytes)).toBe(true);
  expect((await readBackupRecord(url)).shop_id).toBe("0badcafe");
  expect(fs.existsSync(join(DATA_DIR, "restore-work"))).toBe(false);
});

test("a wrong or missing passphrase and a shortened copy are named, and make no shop", async () => {
  const [DATA_DIR, file] = [newDataDir(), join(s3.folder, first)];
  const refusal = async (args: string[], settings: object, words: string) => {
    const { code, output } = await command(["restore", ...args], { ...settings, DATA_DIR });
    expect([code, output]).toEqual([1, expect.stringContaining(words)]);
    expect(filesUnder(DATA_DIR)).toEqual([]);
  };

  await refusal([file], {}, "is encrypted. Set BACKUP_PASSPHRASE");
  await refusal([file], { BACKUP_PASSPHRASE: `${BACKUP_PASSPHRASE}!` }, "is not the one that");
  // At the end of a chunk, where all that is left is sound.
  fs.truncateSync(file, fs.readFileSync(file).indexOf("\n--- ") + 49 + 16 + 3 * 65_552);
  await refusal(["--off-site"], offSite, `${first} is damaged`);
});

test("with the bucket down the backup counts, the owner is told, and the copy follows", async () => {
  await s3.stop();
  const { code, output } = await command(["backup"], env);
  await s3.start();
  await runJob(api, "watch-backups");
  const during = await today();

  expect([code, output]).toEqual([1, expect.stringMatching(/Backed up[^]*off-site copy failed/)]);
  expect(during.backup_trouble).toBeNull();
  expect(during.backups.troubles).toMatchObject([
    { step: "copy", detail: expect.stringContaining("the bucket shop cannot be used") },
  ]);
  await expect
    .poll(() => api.sql("select subject from outbox_message where key like 'backups%'"))
    .toEqual([{ subject: "Backups are not leaving the server" }]);

  const { copy } = await readBackupRecord(shop.databaseUrl);
  const failure = { ...copy!.failure!, at: daysAgo(0.05).toISOString() };
  await changeBackupRecord(shop.databaseUrl, { copy: { ...copy, failure } });
  expect(await succeed(["backup", "--nightly"], env)).not.toContain("Backed up");

  const { made_at } = during.backups;
  expect((await today()).backups).toMatchObject({ made_at, copy: { made_at }, troubles: [] });
  expect(filesUnder(s3.folder)).toContain(await lastCopy());
});

const local = { DATA_DIR: shop.dataDir, BACKUP_DIR };

test("a backup that is whole but would not restore fails the check", async () => {
  await api.sql(
    "create schema other; create type other.size as enum ('S'); create table odd (size other.size)",
  );
  const { code } = await command(["backup", "--check"], local);
  await api.sql("drop table odd; drop schema other cascade");

  expect(code).toBe(1);
  expect((await today()).backups.troubles).toMatchObject([
    { step: "check", detail: expect.stringContaining('schema "other" does not exist') },
  ]);
  expect(await scratchDatabases()).toEqual([]);
});

test("a check wants room first, and every order that the shop had", async () => {
  const open: any = { settings: local, databaseUrl: shop.databaseUrl };
  const archive = join(BACKUP_DIR, fs.readdirSync(BACKUP_DIR).sort()[1]);
  const vast: any = { copy: { bytes: 1e15 } };

  await expect(checkBackup(open, { archive, sent: vast, orders: 0 })).rejects.toThrow("too full");
  await expect(checkBackup(open, { archive, sent: null, orders: 9999 })).rejects.toThrow(
    /restored \d+ of the shop's 9999 orders/,
  );
});

test("where no database may be made, the check reads the backup through and says so", async () => {
  await api.sql("create role modest login password 'modest'");
  await api.sql("create database modest owner modest");
  const modest = { username: "modest", password: "modest", pathname: "modest" };
  const DATABASE_URL = Object.assign(new URL(shop.databaseUrl), modest).href;
  const there = { DATABASE_URL, DATA_DIR: newDataDir() };
  const downloaded = join(s3.folder, filesUnder(s3.folder).sort().at(-1)!);
  await succeed(["restore", downloaded], { ...there, BACKUP_PASSPHRASE });

  expect(await succeed(["backup", "--check"], there)).toContain("is whole. It was not restored");
  expect((await readBackupRecord(DATABASE_URL)).check?.found?.orders).toBeNull();
});

test("a backup that would take the database's room is refused, and Today says why", async () => {
  const { bavail, bsize } = fs.statfsSync(shop.dataDir);
  // It has the length of all that is free, and takes none of it.
  const sparse = join(shop.dataDir, "uploads/private/vast.stl");
  put(sparse, "");
  fs.truncateSync(sparse, bavail * bsize);
  fs.utimesSync(sparse, daysAgo(1), daysAgo(1));
  onTestFinished(() => fs.rmSync(sparse));
  const before = fs.readdirSync(BACKUP_DIR);
  put(join(BACKUP_DIR, archiveName("demo", daysAgo(30), "nightly")), "expired");
  const recent = [1, 2].map((days) => archiveName("demo", daysAgo(days), "nightly"));
  for (const name of recent) put(join(BACKUP_DIR, name), "");

  expect((await command(["backup"], local)).code).toBe(1);

  expect((await today()).backup_trouble).toMatch(/too full: .* is kept for the database/);
  expect(fs.readdirSync(BACKUP_DIR).sort()).toEqual([...before, ...recent].sort());
});

test("the doctor tries the bucket, and warns if the uploads are in it too", async () => {
  const { output } = await command(["doctor"], { ...env, ...s3.env, PUBLIC_URL: shop.url });

  expect(output).toMatch(/^ok +Backups +Copies can be written to the bucket shop/m);
  expect(output).toMatch(/^warning +Backups +The copies share the uploads' bucket/m);
  expect(output).toMatch(/^problem +Backups +The check of .*lbl-shop backup --check/m);
  expect(output).not.toContain("never removes");
});
