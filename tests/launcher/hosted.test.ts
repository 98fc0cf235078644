// A shop whose database and bucket are a provider's, and not on its own machine.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { dataFolder } from "../../launcher/src/data-folder.ts";
import { withConnection } from "../../launcher/src/database/connection.ts";
import { freePort } from "../../launcher/src/ports.ts";
import { buyerView, connect, placeOrder, runJob } from "../builders/index.ts";
import { anUpload } from "../builders/quotes.ts";
import { startDatabase } from "../shop/cluster.ts";
import { launch, scratchFolder } from "../shop/launch.ts";
import { copyTemplate } from "../shop/templates.ts";
import { aCertificate, startDatabaseRelay } from "../stand-ins/database-relay.ts";
import { startVersionedBucket } from "../stand-ins/versioned-bucket.ts";
import { command, newDataDir } from "./commands.ts";

const [DATA_DIR, folder] = [newDataDir(), scratchFolder()];
await copyTemplate("seeded", DATA_DIR);
const database = await startDatabase(DATA_DIR);
const bucket = await startVersionedBucket();
afterAll(() => Promise.all([database.server.stop(), bucket.stop()]));

/** The next start then backs up and runs Medusa's migrations. */
const outdateTables = () =>
  withConnection(database.url, (client) =>
    client.query("delete from launcher_fingerprint where name = 'schema'"),
  );

async function doctor(env: Record<string, string>) {
  const PORT = String(await freePort());
  return (await command(["doctor"], { PORT, ...env }, folder)).output;
}

test("a plain database at another address is migrated without TLS, whatever PGSSLMODE says", async () => {
  const relay = await startDatabaseRelay(database.url);
  onTestFinished(relay.stop);
  await outdateTables();

  const env = { DATA_DIR, DATABASE_URL: relay.url, PGSSLMODE: "require" };
  const { code, output } = await command(["migrate"], env);

  expect(code, output).toBe(0);
  expect(output).toContain("Migrating the database");
  expect(relay.turnedAway()).toBe(0);
});

test("the doctor tells a transaction pooler by what it does", async () => {
  const relay = await startDatabaseRelay(database.url, { pooled: true });
  onTestFinished(relay.stop);

  expect(await doctor({ DATABASE_URL: relay.url })).toMatch(
    /^problem +Database .*pooler in transaction mode/m,
  );
});

describe("with certificates beside .env, and a bucket that keeps versions", async () => {
  const tls = await aCertificate(folder, "our db");
  const relay = await startDatabaseRelay(database.url, { tls });
  // Only a connection that takes all of this from the address gets through the relay.
  const DATABASE_URL = `${relay.url}?sslmode=verify-full&sslrootcert=our db.crt&sslcert=our db.crt&sslkey=./our%20db.key`;
  const PORT = String(await freePort());
  const env = { ...bucket.env, DATA_DIR, DATABASE_URL, PORT, PUDO_URL: `http://127.0.0.1:${PORT}` };
  let shop, api;

  beforeAll(async () => {
    await outdateTables();
    shop = launch(["start", "--skip-dashboard"], folder, env);
    await shop.ready();
    const owner = dataFolder(DATA_DIR).firstLogin.read();
    api = await connect({
      url: `http://127.0.0.1:${PORT}`,
      owner,
      databaseUrl: database.url,
    } as any);
  });
  afterAll(async () => {
    shop.child.kill();
    await shop.exited;
    relay.stop();
  });

  test("migrations, backups, logins, orders and the doctor all use the address's TLS", async () => {
    const order = await placeOrder(api);

    expect((await buyerView(api, order)).total).toBe(100);
    expect((await api.admin.post("/auth/session")).headers.get("set-cookie")).toContain("sid=");
    expect(await doctor(env)).toContain("Found no problems");
    expect(shop.logs()).toMatch(/Backed up to [^]*Migrating the database/);
    expect(relay.turnedAway()).toBe(0);
  });

  test.each([
    ["", /self.signed certificate.*sslrootcert=FILE/],
    ["&sslrootcert=system", /self.signed certificate/],
    ["&sslrootcert=lost.crt", /no such file.*lost\.crt/],
  ])("a server that ?sslmode=verify-full%s cannot vouch for is refused", async (more, reason) => {
    const other = await startDatabaseRelay(database.url, { tls });
    onTestFinished(other.stop);

    const unsure = { DATABASE_URL: `${other.url}?sslmode=verify-full${more}` };

    expect(await command(["migrate"], unsure)).toEqual({
      code: 1,
      output: expect.stringMatching(reason),
    });
  });

  test("every version of an erased file goes, or else the file stays on the list to erase", async () => {
    await anUpload(api);
    const [stored] = bucket.versions;
    const neighbour = { ...stored, key: `${stored.key}.copy`, id: "neighbour" };
    bucket.versions = [stored, { ...stored, id: "older" }, neighbour];
    await api.sql("update quote_upload set created_at = now() - interval '30 days'");
    onTestFinished(() => void (bucket.mayListVersions = true));

    bucket.mayListVersions = false;
    await api.admin.post("/admin/shop/jobs/clear-uploads");
    expect(await api.sql("select from quote_upload")).toHaveLength(1);

    bucket.mayListVersions = true;
    await runJob(api, "clear-uploads");
    expect(bucket.versions).toEqual([neighbour]);
    expect(await api.sql("select from quote_upload")).toEqual([]);
  });

  test("the doctor leaves no version behind, and names a key that may not list them", async () => {
    bucket.versions = [];
    onTestFinished(() => void (bucket.mayListVersions = true));

    expect(await doctor(env)).toMatch(/^ok +Storage +Files can be written/m);
    expect(bucket.versions).toEqual([]);

    bucket.mayListVersions = false;
    expect(await doctor(env)).toMatch(/^problem +Storage .*keeps versions/m);
  });
});
