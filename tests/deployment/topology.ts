// Runs the services of docker-compose.yml as plain processes. Commands, settings, ports and health
// checks come from the files; only host names and the paths of volumes are replaced.
import assert from "node:assert/strict";
import { spawnSync, type ChildProcess } from "node:child_process";
import * as fs from "node:fs";
import { BlockList } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { endChild, isRunning, spawnTied } from "../../launcher/bootstrap/child.mjs";
import { postgresAccount } from "../../launcher/src/database/account.ts";
import { createCluster, DATABASE_USER } from "../../launcher/src/database/cluster.ts";
import { withConnection } from "../../launcher/src/database/connection.ts";
import { findPostgres } from "../../launcher/src/database/find-postgres.ts";
import { freePort, requireFreePort } from "../../launcher/src/ports.ts";
import type { Env } from "../shop/launch.ts";
import { loopbackServer } from "../shop/loopback-server.ts";
import { findProgram } from "../shop/programs.ts";
import type { Image } from "./image.ts";
import { HOSTS, onVolume, withAddresses } from "./machine.ts";

export async function until(isDone: () => unknown, failure: () => string): Promise<void> {
  for (let tries = 0; !(await isDone()); tries++) {
    assert.ok(tries < 150, failure());
    await sleep(200);
  }
}

function passes([, , ...args]: string[], env: Env, path: string): boolean {
  return spawnSync(path, args, { env }).status === 0;
}

/** The image's major version, with the user and the database that the image would make. */
export async function startPostgres(service: any) {
  const { POSTGRES_USER, POSTGRES_PASSWORD, POSTGRES_DB = POSTGRES_USER } = service.environment;
  assert.equal(POSTGRES_USER, DATABASE_USER);
  await requireFreePort(5432, HOSTS.postgres);
  const bin = await findPostgres({ major: Number(service.image.split(":")[1]) });
  const cluster = join(onVolume(service, "/var/lib/postgresql/data"), "cluster");
  await createCluster(bin, cluster, POSTGRES_PASSWORD);

  const [name, ...args] = service.command;
  const log = fs.openSync(`${cluster}.log`, "a");
  const server = spawnTied(
    join(bin, name),
    [...args, "-D", cluster, "-h", HOSTS.postgres, "-k", ""],
    { ...postgresAccount(), cwd: "/", env: {}, stdio: ["ignore", log, log] },
    "SIGINT",
  );
  const check = service.healthcheck.test.map((word) => word.replace("127.0.0.1", HOSTS.postgres));
  await until(
    () => passes(check, {}, join(bin, check[1])),
    () => `PostgreSQL did not become healthy. See ${cluster}.log.`,
  );
  await withConnection(
    `postgres://${POSTGRES_USER}:${POSTGRES_PASSWORD}@${HOSTS.postgres}/postgres`,
    (database) => database.query(`create database ${POSTGRES_DB}`),
  );
  return { stop: () => endChild(server, "SIGINT") };
}

export async function startRedis(service: any) {
  const [[name, ...args], host] = [service.command, HOSTS.redis];
  await requireFreePort(6379, host);
  const [program, home] = [await findProgram(name), onVolume(service, "/data")];
  const server = await loopbackServer(program, [...args, "--bind", host], 6379, home, { host });
  const check = service.healthcheck.test.toSpliced(2, 0, "-h", host);
  assert.ok(passes(check, {}, join(dirname(program), check[1])));
  return server;
}

/** Addresses from each of the pools that Docker makes its networks from. */
const DOCKERS_OWN = ["172.17.0.2", "172.31.255.2", "192.168.0.2", "192.168.240.2"];

/** The settings of the shop or its worker. */
export function settingsOf(service: any, host: string): Env {
  const { HOST, TRUSTED_PROXIES, DATA_DIR, BACKUP_DIR, DATABASE_URL, REDIS_URL } =
    service.environment;
  assert.equal(HOST, "0.0.0.0", "Another container could not reach it.");
  const trusted = new BlockList();
  for (const range of TRUSTED_PROXIES.split(",")) {
    const [start, bits] = range.split("/");
    trusted.addSubnet(start, Number(bits));
  }
  for (const address of DOCKERS_OWN) assert.ok(trusted.check(address), `Caddy may be ${address}.`);
  return {
    ...service.environment,
    HOST: host,
    // Here Caddy's connections come from this address. Visitors at the others are not trusted.
    TRUSTED_PROXIES: `${TRUSTED_PROXIES},127.0.0.1`,
    DATA_DIR: onVolume(service, DATA_DIR),
    BACKUP_DIR: onVolume(service, BACKUP_DIR),
    DATABASE_URL: withAddresses(DATABASE_URL),
    REDIS_URL: withAddresses(REDIS_URL),
  };
}

/** Starts the image's command, and waits for the service's health check as Compose would. */
export async function startImage(image: Image, service: any, host: string): Promise<ChildProcess> {
  const [name, ...args] = service.command ?? image.command;
  assert.deepEqual([name, service.healthcheck.test[1]], ["lbl-shop", "lbl-shop"]);
  const env = { ...image.env, ...settingsOf(service, host) };
  const child = spawnTied(image.lblShop, args, {
    cwd: image.app,
    env,
    stdio: ["ignore", "inherit", "inherit"],
  });
  while (!passes(service.healthcheck.test, env, image.lblShop)) {
    assert.ok(isRunning(child), `The ${env.SHOP_ROLE} ended before it was healthy.`);
    await sleep(3000);
  }
  return child;
}

/** With a certificate of its own, which it asks nobody for and installs nowhere. */
export async function startCaddy(service: any, port: number) {
  const [home, host, httpPort] = [onVolume(service, "/data"), HOSTS.caddy, await freePort()];
  const local = `{
    admin off
    persist_config off
    local_certs
    skip_install_trust
    http_port ${httpPort}
    default_bind ${host}
    storage file_system ${home}
  }\n`;
  const file = join(onVolume(service, "/etc/caddy"), "Caddyfile");
  /** As git does it: a new file takes the old one's name. */
  function replaceCaddyfile(change: (text: string) => string): void {
    fs.writeFileSync(`${file}.new`, change(fs.readFileSync(file, "utf8")));
    fs.renameSync(`${file}.new`, file);
  }
  replaceCaddyfile((text) => local + withAddresses(text));

  const [program, ...args] = service.command.map((word: string) =>
    word.startsWith("/") ? onVolume(service, word) : word,
  );
  const PATH = [dirname(await findProgram("caddy")), process.env.PATH].join(delimiter);
  const env = { ...service.environment, PATH };
  const server = await loopbackServer(program, args, port, home, { host, env });
  const log = () => fs.readFileSync(join(home, "server.log"), "utf8");
  await until(
    () => log().includes("certificate obtained"),
    () => `Caddy made no certificate:\n${log()}`,
  );
  const rootFile = join(home, "pki/authorities/local/root.crt");
  return { ...server, rootFile, replaceCaddyfile, plainUrl: `http://${host}:${httpPort}` };
}
