import { join } from "node:path";
import { signalProcess } from "../../launcher/bootstrap/child.mjs";
import { dataFolder } from "../../launcher/src/data-folder.ts";
import { freePort } from "../../launcher/src/ports.ts";
import { launch, scratchFolder, type Env, type Launch } from "./launch.ts";
import { copyTemplate } from "./templates.ts";

export interface Shop {
  /** With no slash at the end. */
  url: string;
  owner: { email: string; password: string };
  dataDir: string;
  /** Changes with each restart. */
  databaseUrl: string;
  /** Everything that the launcher and its children have printed, over all restarts. */
  logs(): string;
}

export interface OwnShop extends Shop {
  /** The settings that it was first given. */
  env: Env;
  logFile: string;
  pids(): { launcher: number; backend: number; frontDoor: number };
  /** Resolves to the launcher's exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  /** SIGKILL for the launcher and its Node children. */
  kill(): Promise<void>;
  /** On the same data folder and port, after stopping it if it runs. `env` adds to the first. */
  restart(options?: { env?: Env }): Promise<void>;
}

/** Reads how to reach the shop that is running on a data folder. */
export function describeShop(dataDir: string, env: Env): Omit<Shop, "logs"> {
  const folder = dataFolder(dataDir);
  const running = folder.running.read();
  if (!running) throw new Error(`No shop is running on ${dataDir}.`);
  const login = folder.firstLogin.read();
  const email = login?.email ?? env.OWNER_EMAIL;
  const password = login?.password ?? env.OWNER_PASSWORD;
  if (!email || !password) throw new Error(`Set OWNER_EMAIL and OWNER_PASSWORD for ${dataDir}.`);
  return {
    url: running.url,
    databaseUrl: running.databaseUrl,
    dataDir,
    owner: { email, password },
  };
}

/**
 * Starts a shop of its own for a test that must kill, restart or configure one. It is a demo shop
 * just after its first start. With `fresh`, or settings that only a first start obeys, it makes
 * that first start itself.
 */
export async function startShop(options: { env?: Env; fresh?: boolean } = {}): Promise<OwnShop> {
  const folder = scratchFolder();
  const dataDir = options.env?.DATA_DIR ?? join(folder, "data");
  const isDemo = (options.env?.SHOP_MODE ?? "demo") === "demo";
  const PORT = String(await freePort());
  // A live shop calls these services by itself. This one asks its own front door, and gets nothing.
  const nowhere = `http://127.0.0.1:${options.env?.PORT ?? PORT}`;
  let env: Env = {
    PORT,
    PUDO_URL: nowhere,
    THINGIVERSE_URL: nowhere,
    PRINTABLES_URL: nowhere,
    RATE_LIMITS: isDemo ? "off" : "on",
    ...options.env,
    DATA_DIR: dataDir,
  };
  const isFresh = options.fresh || !isDemo || env.OWNER_EMAIL || env.OWNER_PASSWORD;
  if (!env.DATABASE_URL) await copyTemplate(isFresh ? "migrated" : "seeded", dataDir);

  let current: Launch;
  async function boot() {
    // The browser tests' global set-up builds the dashboard; no other test waits for it.
    current = launch(["start", "--skip-dashboard"], folder, env);
    await current.ready();
    // The shop's own address, even when PUBLIC_URL names a made-up one.
    return { ...describeShop(dataDir, env), url: `http://127.0.0.1:${env.PORT}` };
  }

  const shop: OwnShop = {
    ...(await boot()),
    env: options.env ?? {},
    logFile: join(folder, "shop.log"),
    logs: () => current.logs(),
    pids: () => dataFolder(dataDir).running.read()!.pids,
    stop(signal = "SIGTERM") {
      current.child.kill(signal);
      return current.exited;
    },
    async kill() {
      const { launcher, backend, frontDoor } = shop.pids();
      // A worker's front door is 0, which would mean the whole process group of the tests.
      for (const pid of [backend, frontDoor, launcher]) if (pid) signalProcess(pid, "SIGKILL");
      await current.exited;
    },
    async restart(changes = {}) {
      await shop.stop();
      env = { ...env, ...changes.env };
      Object.assign(shop, await boot());
    },
  };
  return shop;
}
