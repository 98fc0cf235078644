import { join } from "node:path";
import { run } from "../bootstrap/child.mjs";
import { MEDUSA_DIR, ROOT } from "../bootstrap/paths.mjs";
import { secretsOf } from "./data-folder.ts";
import type { OpenShop } from "./database/shop-database.ts";
import { medusaEnvironment } from "./medusa-environment.ts";
import type { Variables } from "./settings.ts";

/** The arguments that run a file of backend/src inside Medusa. */
export function backendScript(name: string, ...args: string[]): string[] {
  return ["exec", join(ROOT, "backend/.medusa/server/src", `${name}.js`), ...args];
}

/** Runs Medusa's command line on a shop. Without Redis, so that it takes no jobs from a worker. */
export function runMedusa(
  task: string,
  { settings, folder, databaseUrl }: OpenShop,
  args: string[],
  extra: Variables = {},
): Promise<void> {
  const variables = { ...settings.variables, REDIS_URL: undefined, SHOP_ROLE: undefined, ...extra };
  return run(task, process.execPath, [join(ROOT, "node_modules/@medusajs/cli/cli.js"), ...args], {
    cwd: MEDUSA_DIR,
    env: medusaEnvironment(variables, databaseUrl, secretsOf(folder, settings)),
  });
}
