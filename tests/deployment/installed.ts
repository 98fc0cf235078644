import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { buyerView, client, connect, placeOrder } from "../builders/index.ts";
import { describeShop } from "../shop/start-shop.ts";

/** What npm needs to reach its registry, and none of the developer's shop settings. */
const NPM_NEEDS =
  /^(PATH|HOME|TMPDIR|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|\w+_proxy|npm_config_(registry|cache|userconfig|cafile))$/i;
export const NPM_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => NPM_NEEDS.test(name)),
);

const npm = (args: string[], cwd: string) =>
  execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    env: NPM_ENV,
    stdio: ["ignore", "ignore", 2],
  });

async function whileRunning<T>(bin: string, cwd: string, cache: string, work: () => Promise<T>) {
  const launcher = spawn(bin, ["start"], {
    cwd,
    env: { ...NPM_ENV, XDG_CACHE_HOME: cache },
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const exited = once(launcher, "exit");
  try {
    const [first] = await Promise.race([once(launcher, "message"), exited]);
    assert.equal(first, "ready", "The shop did not start.");
    return await work();
  } finally {
    launcher.kill("SIGTERM");
    await exited;
  }
}

/** Installs in one folder and starts in another, twice. Gives the order's reference. */
async function installAndBuy(source: string, folder: string): Promise<string> {
  const [project, home] = [join(folder, "project"), join(folder, "shop")];
  for (const path of [project, home]) mkdirSync(path);
  writeFileSync(join(project, "package.json"), "{}");
  writeFileSync(join(home, ".env"), `PORT=${await freePort()}\n`);
  npm(["install", source], project);

  const start = <T>(work: () => Promise<T>) =>
    whileRunning(join(project, "node_modules/.bin/lbl-shop"), home, join(folder, "cache"), work);
  const reach = () => connect({ ...describeShop(join(home, "data"), {}), logs: () => "" });

  const order = await start(async () => {
    const api = await reach();
    assert.match((await client(api.shop).get("/products")).text, /<h1/);
    assert.match((await client(api.shop).get("/app")).text, /\/app\/assets\//);
    return placeOrder(api);
  });
  assert.deepEqual(readdirSync(home).sort(), [".env", "data"]);
  await start(async () => assert.equal((await buyerView(await reach(), order)).total, 100));
  return order.reference;
}

export function installFromPack(folder: string) {
  npm(["pack", `--pack-destination=${folder}`], ROOT);
  return installAndBuy(join(folder, readdirSync(folder)[0]), folder);
}

/** Of the last commit. */
export function installFromGit(folder: string) {
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();
  return installAndBuy(`git+${pathToFileURL(ROOT).href}#${commit}`, folder);
}
