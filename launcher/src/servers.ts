import { join } from "node:path";
import { spawnTied } from "../bootstrap/child.mjs";
import { MEDUSA_DIR, ROOT } from "../bootstrap/paths.mjs";
import { NODE_VARIABLES } from "./medusa-environment.ts";
import type { Login } from "./owner.ts";
import { LOOPBACK } from "./ports.ts";
import type { Program } from "./service.ts";
import type { Settings, Variables } from "./settings.ts";

/**
 * V8 sizes its heap by the machine's memory, far beyond what a small shop needs: it lets garbage
 * grow to three times what is in use before collecting it.
 */
const HEAP_FLAGS = ["--max-semi-space-size=16", "--heap-growing-percent=50"];

/** What the process that faces the internet has no use for. */
const BACKEND_ONLY =
  /^(DATABASE_URL|POSTGRES_PASSWORD|REDIS_URL|SHOP_ROLE|JWT_SECRET|COOKIE_SECRET|OWNER_PASSWORD|PAYFAST_PASSPHRASE)$|^(BACKUP|S3|SMTP|WHATSAPP|PUDO|PAYFAST_MERCHANT|THINGIVERSE)_/;

/** A Node server that sends "ready" once it listens, and stops on SIGTERM. */
function nodeServer(title: string, args: string[], cwd: string, env: Variables): Program {
  return {
    title,
    stopSignal: "SIGTERM",
    launch: () =>
      spawnTied(process.execPath, [...HEAP_FLAGS, ...args], {
        cwd,
        env,
        stdio: ["ignore", "inherit", "inherit", "ipc"],
      }),
    ready: (child) =>
      new Promise((resolve) => {
        child.on("message", (message) => {
          if (message === "ready") resolve(message);
        });
      }),
  };
}

/** Only the launcher makes backups, so the backend has no use for their secrets. */
export function backendVariables(variables: Variables): Variables {
  return Object.fromEntries(
    Object.entries(variables).filter(([name]) => !name.startsWith("BACKUP_")),
  );
}

export function backendServer(medusaVariables: Variables, port: number, owner?: Login): Program {
  return nodeServer(
    "The backend",
    [join(ROOT, "backend/.medusa/server/src/server.js")],
    MEDUSA_DIR,
    {
      ...backendVariables(medusaVariables),
      BACKEND_PORT: String(port),
      OWNER_EMAIL: owner?.email,
      OWNER_PASSWORD: owner?.password,
    },
  );
}

export function frontDoorVariables(variables: Variables): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => !BACKEND_ONLY.test(name)));
}

export function frontDoorServer(settings: Settings, backendPort: number, dev: boolean): Program {
  return nodeServer(
    "The storefront",
    [join(ROOT, "storefront/server/main.ts"), ...(dev ? ["--dev"] : [])],
    ROOT,
    {
      ...frontDoorVariables(settings.variables),
      ...NODE_VARIABLES,
      ...(dev && { NODE_ENV: "development" }),
      BACKEND_URL: `http://${LOOPBACK}:${backendPort}`,
    },
  );
}
