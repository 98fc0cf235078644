import { cpSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "../../launcher/src/data-folder.ts";
import { majorOfCluster, postgresServer } from "../../launcher/src/database/cluster.ts";
import { findPostgres } from "../../launcher/src/database/find-postgres.ts";
import { freePort } from "../../launcher/src/ports.ts";
import { Service } from "../../launcher/src/service.ts";
import { type Env, launch, scratchFolder } from "./launch.ts";
import { startRedis } from "./redis.ts";
import { startS3 } from "./s3.ts";
import { startShop } from "./start-shop.ts";
import { copyTemplate } from "./templates.ts";

export async function startDatabase(dataDir: string) {
  const { cluster, secrets } = dataFolder(dataDir);
  const port = await freePort();
  const bin = await findPostgres({ major: majorOfCluster(cluster) });
  const server = new Service(postgresServer(bin, cluster, port));
  await server.start();
  return { server, url: `postgres://shop:${secrets.read()!.database}@127.0.0.1:${port}/shop` };
}

async function startWorker(env: Env) {
  const folder = scratchFolder();
  const { child, exited, ready, logs } = launch(["start", "--skip-dashboard"], folder, env);
  await ready();
  const pids = () => dataFolder(join(folder, "data"), "worker").running.read()!.pids;
  return { logs, pids, stop: () => (child.kill(), exited) };
}

/**
 * Two servers and a worker, started at the same moment. Each has a data folder of its own, so they
 * share only PostgreSQL, Redis and a bucket. With `fresh`, it is the first start of all three.
 */
export async function startCluster(options: { env?: Env; fresh?: boolean } = {}) {
  const template = join(scratchFolder(), "data");
  await copyTemplate(options.fresh ? "migrated" : "seeded", template);
  const [database, redis, s3] = await Promise.all([
    startDatabase(template),
    startRedis(),
    startS3(),
  ]);
  if (!options.fresh) cpSync(join(template, "uploads"), s3.folder, { recursive: true });

  const owner = dataFolder(template).firstLogin.read();
  const PORT = String(await freePort());
  const env = {
    ...redis.env,
    ...s3.env,
    DATABASE_URL: database.url,
    PUBLIC_URL: `http://127.0.0.1:${PORT}`,
    JWT_SECRET: "the-signing-key-of-tokens-in-this-test",
    COOKIE_SECRET: "the-signing-key-of-cookies-in-this-test",
    OWNER_EMAIL: owner?.email ?? "owner@example.com",
    OWNER_PASSWORD: owner?.password ?? "the owner's password",
    LOG_FORMAT: "json",
    ...options.env,
  };
  const [first, second, worker] = await Promise.all([
    startShop({ env: { ...env, SHOP_ROLE: "server", PORT } }),
    startShop({ env: { ...env, SHOP_ROLE: "server" } }),
    startWorker({ ...env, SHOP_ROLE: "worker" }),
  ]);
  return {
    servers: [first, second],
    worker,
    database: database.server,
    redis,
    s3,
    env,
    logs: () => [first, second, worker].map(({ logs }) => logs()).join(""),
    async stop() {
      await Promise.all([first.stop(), second.stop(), worker.stop()]);
      await Promise.all([database.server.stop(), redis.stop(), s3.stop()]);
    },
  };
}
