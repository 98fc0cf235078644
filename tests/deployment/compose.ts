import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setDefaultCACertificates } from "node:tls";
import { attempt } from "../../launcher/bootstrap/child.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { aCustomer, connect, ok, placeOrder } from "../builders/index.ts";
import { aBankAccount } from "../builders/settings.ts";
import type { Env } from "../shop/launch.ts";
import { startMailServer } from "../stand-ins/mail-server.ts";
import { buildImage } from "./image.ts";
import { readServices, startCaddy, startImage, startRedis, withPostgres } from "./topology.ts";

const owner = { email: "owner@example.org", password: "only for a rehearsal" };

type Mail = Awaited<ReturnType<typeof startMailServer>>;

async function buyOverHttps(url: string, mail: Mail): Promise<string> {
  const api = await connect({ url, owner } as any);
  const { headers } = await api.admin.post("/auth/session");
  assert.match(headers.get("set-cookie")!, /; Secure/);
  assert.ok(headers.has("strict-transport-security"));
  await ok(
    api.admin.post("/admin/shop/settings", {
      bank_account: aBankAccount(),
      password: owner.password,
      email: owner.email,
    }),
  );

  const customer = aCustomer();
  const { reference } = await placeOrder(api, { customer });
  for (let tries = 0; mail.to(customer.email).length === 0; tries++) {
    assert.ok(tries < 150, "The buyer got no e-mail.");
    await sleep(200);
  }
  return reference;
}

export async function rehearseCompose(folder: string): Promise<string> {
  const mail = await startMailServer();
  const [shopPort, url] = [await freePort(), `https://localhost:${await freePort()}`];
  // A live shop calls these services by itself. This one asks its own front door, and gets nothing.
  const nowhere = `http://127.0.0.1:${shopPort}`;
  const services = await readServices(folder, {
    ...mail.env,
    PUBLIC_URL: url,
    POSTGRES_PASSWORD: "rehearsal",
    OWNER_EMAIL: owner.email,
    OWNER_PASSWORD: owner.password,
    PUDO_URL: nowhere,
    THINGIVERSE_URL: nowhere,
    PRINTABLES_URL: nowhere,
  });
  assert.deepEqual(Object.keys(services).sort(), ["caddy", "postgres", "redis", "shop", "worker"]);
  const app = join(folder, "app");
  const lblShop = buildImage(app);
  const redis = await startRedis(services.redis, join(folder, "redis"));

  return withPostgres(services.postgres, join(folder, "postgres"), async (postgresPort) => {
    const onLoopback = ({ environment }: any): Env => ({
      ...environment,
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      HOST: "127.0.0.1",
      PORT: String(shopPort),
      TRUSTED_PROXIES: "loopback",
      DATA_DIR: join(folder, environment.DATA_DIR),
      BACKUP_DIR: join(folder, environment.BACKUP_DIR),
      DATABASE_URL: environment.DATABASE_URL.replace("postgres:5432", `127.0.0.1:${postgresPort}`),
      REDIS_URL: environment.REDIS_URL.replace("redis:6379", `127.0.0.1:${redis.port}`),
    });
    const shop = await startImage(lblShop, services.shop, onLoopback(services.shop), app);
    const worker = await startImage(lblShop, services.worker, onLoopback(services.worker), app);
    const caddy = await startCaddy(services.caddy, join(folder, "caddy"), shopPort);
    setDefaultCACertificates([readFileSync(caddy.rootFile, "utf8")]);

    const reference = await buyOverHttps(url, mail);
    for (const command of ["backup", "doctor"]) {
      const env = { ...onLoopback(services.shop), NODE_EXTRA_CA_CERTS: caddy.rootFile };
      const { ok, output } = await attempt(lblShop, [command], { cwd: app, env });
      assert.ok(ok, output);
      console.log(output);
    }
    assert.equal(readdirSync(join(folder, "backups")).length, 1);

    await caddy.stop();
    for (const child of [worker, shop]) {
      child.kill("SIGTERM");
      assert.deepEqual(await once(child, "exit"), [0, null]);
    }
    await Promise.all([redis.stop(), mail.stop()]);
    return reference;
  });
}
