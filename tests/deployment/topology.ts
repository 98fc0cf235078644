// Runs what docker-compose.yml describes as plain processes on loopback. Commands, settings, order
// and health checks come from the files; only host names, ports and volumes are replaced.
import assert from "node:assert/strict";
import { execFileSync, spawnSync, type ChildProcess } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, spawnTied } from "../../launcher/bootstrap/child.mjs";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { dataFolder, secretsOf } from "../../launcher/src/data-folder.ts";
import { createCluster } from "../../launcher/src/database/cluster.ts";
import { withDatabase } from "../../launcher/src/database/database.ts";
import { findPostgres } from "../../launcher/src/database/find-postgres.ts";
import { freePort } from "../../launcher/src/ports.ts";
import type { Env } from "../shop/launch.ts";
import { loopbackServer } from "../shop/loopback-server.ts";
import { findProgram } from "../shop/programs.ts";

const read = (name: string) => fs.readFileSync(join(ROOT, name), "utf8");

/** The services as Compose itself understands them, which also validates the file. */
export async function readServices(folder: string, settings: Env) {
  const lines = Object.entries(settings).map(([name, value]) => `${name}='${value}'\n`);
  fs.writeFileSync(join(folder, ".env"), read(".env.example") + lines.join(""));
  fs.writeFileSync(join(folder, "docker-compose.yml"), read("docker-compose.yml"));
  const config = execFileSync(await findProgram("docker-compose"), ["config", "--format=json"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    encoding: "utf8",
  });
  return JSON.parse(config).services;
}

function passes([, , ...args]: string[], env: Env, path: string): boolean {
  return spawnSync(path, args, { env }).status === 0;
}

export async function withPostgres<T>(
  service: any,
  home: string,
  work: (port: string) => Promise<T>,
) {
  const [bin, folder] = [await findPostgres(), dataFolder(home)];
  fs.mkdirSync(home);
  const { database } = folder.secrets.write({
    ...secretsOf(folder),
    database: service.environment.POSTGRES_PASSWORD,
  });
  await createCluster(bin, folder.cluster, database);
  const options = service.command.slice(1).filter((word: string) => word !== "-c");
  fs.appendFileSync(join(folder.cluster, "postgresql.conf"), options.join("\n"));
  return withDatabase({} as any, folder, (url) => {
    const { port } = new URL(url);
    assert.ok(passes(service.healthcheck.test, { PGPORT: port }, join(bin, "pg_isready")));
    return work(port);
  });
}

export async function startRedis(service: any, home: string) {
  const [[name, ...args], port] = [service.command, await freePort()];
  fs.mkdirSync(home);
  const local = ["--bind", "127.0.0.1", "--port", String(port)];
  const program = await findProgram(name);
  const server = await loopbackServer(program, [...args, ...local], port, home);
  const check = service.healthcheck.test.toSpliced(2, 0, "-p", String(port));
  assert.ok(passes(check, {}, join(dirname(program), check[1])));
  return { ...server, port };
}

/** Starts the image's command, and waits for the service's health check as Compose would. */
export async function startImage(
  lblShop: string,
  service: any,
  env: Env,
  cwd: string,
): Promise<ChildProcess> {
  const [name, ...args] = service.command ?? JSON.parse(/^CMD (.*)$/m.exec(read("Dockerfile"))![1]);
  assert.deepEqual([name, service.healthcheck.test[1]], ["lbl-shop", "lbl-shop"]);
  const child = spawnTied(lblShop, args, { cwd, env, stdio: ["ignore", "inherit", "inherit"] });
  while (!passes(service.healthcheck.test, env, lblShop)) {
    assert.ok(isRunning(child), `The ${env.SHOP_ROLE} ended before it was healthy.`);
    await sleep(3000);
  }
  return child;
}

/** With a certificate of its own, which it asks nobody for and installs nowhere. */
export async function startCaddy(service: any, home: string, shopPort: number) {
  const { PUBLIC_URL } = service.environment;
  const local = `{
    admin off
    persist_config off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system ${home}
  }\n`;
  const site = read("Caddyfile")
    .replace("{$PUBLIC_URL}", PUBLIC_URL)
    .replace("shop:8000", `127.0.0.1:${shopPort}`);
  fs.mkdirSync(home);
  fs.writeFileSync(join(home, "Caddyfile"), local + site);
  const port = Number(new URL(PUBLIC_URL).port);
  const server = await loopbackServer(await findProgram("caddy"), ["run"], port, home);
  const log = () => fs.readFileSync(join(home, "server.log"), "utf8");
  for (let tries = 0; !log().includes("certificate obtained"); tries++) {
    assert.ok(tries < 100, `Caddy made no certificate:\n${log()}`);
    await sleep(200);
  }
  return { ...server, rootFile: join(home, "pki/authorities/local/root.crt") };
}
