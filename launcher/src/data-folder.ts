import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { withLock } from "../bootstrap/lock.mjs";
import { messageOf, Refusal } from "../bootstrap/report.mjs";
import { jsonFile, type JsonFile } from "./json-file.ts";
import type { Settings } from "./settings.ts";

const origin = z.object({ mode: z.string() });
const secrets = z.object({ jwt: z.string(), cookie: z.string(), database: z.string() });
/** The password is here only if the launcher made it up. */
const firstLogin = z.object({
  email: z.string(),
  password: z.string().optional(),
  shown: z.boolean(),
});
const running = z.object({
  url: z.string(),
  databaseUrl: z.string(),
  healthUrl: z.string().optional(),
  /** A worker's `frontDoor` is 0. */
  pids: z.object({ launcher: z.number(), backend: z.number(), frontDoor: z.number() }),
});

export type Secrets = z.infer<typeof secrets>;

export interface DataFolder {
  cluster: string;
  lock: string;
  /** There from the first write of a restore until its last. */
  restoring: string;
  origin: JsonFile<z.infer<typeof origin>>;
  secrets: JsonFile<Secrets>;
  firstLogin: JsonFile<z.infer<typeof firstLogin>>;
  /** There while the shop is up, and after it was killed. */
  running: JsonFile<z.infer<typeof running>>;
}

/** What the launcher keeps in DATA_DIR. A worker may share the folder with one server. */
export function dataFolder(path: string, role: Settings["SHOP_ROLE"] = "all"): DataFolder {
  const own = role === "worker" ? "-worker" : "";
  return {
    cluster: join(path, "postgres"),
    lock: join(path, `lock${own}`),
    restoring: join(path, "restoring"),
    origin: jsonFile(join(path, "origin.json"), origin),
    secrets: jsonFile(join(path, "secrets.json"), secrets),
    firstLogin: jsonFile(join(path, "first-login.json"), firstLogin),
    running: jsonFile(join(path, `running${own}.json`), running),
  };
}

/** Long enough for a launcher to notice that the npm above it was killed. */
const PATIENCE_MS = 1000;

/** Refuses a data folder that a shop with these settings must not open. */
export function requireUsable({ DATA_DIR, SHOP_MODE }: Settings): void {
  const folder = dataFolder(DATA_DIR);
  if (existsSync(folder.restoring)) {
    throw new Refusal(`A restore into ${DATA_DIR} has not finished. Run it again.`);
  }
  const mode = folder.origin.read()?.mode ?? SHOP_MODE;
  if (mode !== SHOP_MODE) {
    throw new Refusal(
      `${DATA_DIR} holds a ${mode} shop. Set SHOP_MODE=${mode}, or another DATA_DIR for a ${SHOP_MODE} shop.`,
    );
  }
}

/** Does `work` as the only user of the shop's data folder, which is made if need be. */
export async function withDataFolder<T>(
  settings: Settings,
  work: (folder: DataFolder) => Promise<T>,
): Promise<T> {
  requireUsable(settings);
  return lockDataFolder(settings, work);
}

/** The same, whatever the folder holds. */
export async function lockDataFolder<T>(
  { DATA_DIR, SHOP_ROLE }: Settings,
  work: (folder: DataFolder) => Promise<T>,
): Promise<T> {
  makeFolder(DATA_DIR);
  const folder = dataFolder(DATA_DIR, SHOP_ROLE);
  const deadline = Date.now() + PATIENCE_MS;
  return withLock(
    folder.lock,
    () => work(folder),
    ({ pid, isLeaving }) => {
      if (isLeaving || Date.now() < deadline) return;
      throw new Refusal(
        `A shop is already running on ${DATA_DIR} (process ${pid}). Stop it, or set another DATA_DIR.`,
      );
    },
  );
}

function makeFolder(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
  } catch (cause) {
    throw new Refusal(
      `DATA_DIR must be a folder that this user can write to: ${messageOf(cause)}.`,
      {
        cause,
      },
    );
  }
}

/** The folder's own, made at first need. Servers with separate folders are given theirs as settings. */
export function secretsOf(folder: DataFolder, given: Partial<Settings> = {}): Secrets {
  const secret = (): string => randomBytes(32).toString("hex");
  const kept =
    folder.secrets.read() ??
    folder.secrets.write({ jwt: secret(), cookie: secret(), database: secret() });
  return { ...kept, jwt: given.JWT_SECRET ?? kept.jwt, cookie: given.COOKIE_SECRET ?? kept.cookie };
}
