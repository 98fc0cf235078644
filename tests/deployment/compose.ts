import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setDefaultCACertificates } from "node:tls";
import { attempt } from "../../launcher/bootstrap/child.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { connect } from "../builders/index.ts";
import { startMailServer } from "../stand-ins/mail-server.ts";
import { startPayfast } from "../stand-ins/payfast.ts";
import { buildImage } from "./image.ts";
import { HOSTS, readServices } from "./machine.ts";
import { buyAndPay, openShop, VISITORS } from "./shopping.ts";
import {
  settingsOf,
  startCaddy,
  startImage,
  startPostgres,
  startRedis,
  until,
} from "./topology.ts";

const owner = { email: "owner@example.org", password: "only for a rehearsal" };

export async function rehearseCompose(folder: string): Promise<string> {
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o711);
  const [mail, payfast, port] = [await startMailServer(), await startPayfast(), await freePort()];
  const url = `https://${HOSTS.caddy}:${port}`;
  // A live shop calls these services by itself. This one asks its own front door, and gets nothing.
  const nowhere = `http://${HOSTS.shop}:8000`;
  const services = await readServices(folder, {
    ...mail.env,
    ...payfast.env,
    PAYFAST_SOURCES: VISITORS.payfast,
    // As it is copied from a browser, and then some.
    PUBLIC_URL: ` ${url.toUpperCase()}/?from=browser `,
    POSTGRES_PASSWORD: "rehearsal",
    OWNER_EMAIL: owner.email,
    OWNER_PASSWORD: owner.password,
    PUDO_URL: nowhere,
    THINGIVERSE_URL: nowhere,
    PRINTABLES_URL: nowhere,
  });
  assert.deepEqual(Object.keys(services).sort(), Object.keys(HOSTS).sort());
  const postgres = await startPostgres(services.postgres);
  const redis = await startRedis(services.redis);
  const image = await buildImage(join(folder, "app"));
  const built = image.madeAt();
  const shop = await startImage(image, services.shop, HOSTS.shop);
  const worker = await startImage(image, services.worker, HOSTS.worker);
  assert.deepEqual(image.madeAt(), built, "A start built what the image should have held.");
  const caddy = await startCaddy(services.caddy, port);
  setDefaultCACertificates([readFileSync(caddy.rootFile, "utf8")]);

  const plain = await fetch(`${caddy.plainUrl}/products`, { redirect: "manual" });
  assert.equal(plain.headers.get("location"), `${url}/products`);
  const api = await connect({ url, owner } as any);
  const reference = await buyAndPay(api, await openShop(api), mail);

  const settings = settingsOf(services.shop, HOSTS.shop);
  for (const command of ["backup", "doctor"]) {
    const env = { ...image.env, ...settings, NODE_EXTRA_CA_CERTS: caddy.rootFile };
    const { ok, output } = await attempt(image.lblShop, [command], { cwd: image.app, env });
    assert.ok(ok, output);
    console.log(output);
  }
  const backups = readdirSync(settingsOf(services.worker, HOSTS.worker).BACKUP_DIR!);
  assert.equal(backups.filter((name) => name.endsWith("-manual.tar.gz")).length, 1);

  caddy.replaceCaddyfile((text) => text.replace("reverse_proxy", "header Updated yes\n$&"));
  await until(
    async () => (await fetch(`${url}/health`).catch(() => null))?.headers.has("updated"),
    () => "Caddy did not take up a new Caddyfile.",
  );

  await caddy.stop();
  for (const child of [worker, shop]) {
    child.kill("SIGTERM");
    assert.deepEqual(await once(child, "exit"), [0, null]);
  }
  await Promise.all([postgres.stop(), redis.stop(), mail.stop(), payfast.stop()]);
  return reference;
}
