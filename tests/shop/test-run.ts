import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BUILD_DIR } from "../../launcher/bootstrap/paths.mjs";
import { describeProcess } from "../../launcher/bootstrap/process-info.mjs";
import { installPackages } from "../../launcher/bootstrap/install.mjs";
import { build, type PartName } from "../../launcher/src/build/parts.ts";
import { findPostgres } from "../../launcher/src/database/find-postgres.ts";
import { hostSharedShops } from "./shared-shop.ts";
import { prepareTemplate } from "./templates.ts";

const RUNS = join(BUILD_DIR, "test-runs");

/**
 * Does everything slow before the first test's clock starts, and returns the teardown. The shops'
 * logs stay in .build/test-runs until the next run.
 */
export async function openTestRun(parts: readonly PartName[]): Promise<() => Promise<void>> {
  const folder = join(RUNS, String(process.pid));
  mkdirSync(folder, { recursive: true });
  for (const pid of readdirSync(RUNS)) {
    if (!describeProcess(Number(pid))) rmSync(join(RUNS, pid), { recursive: true, force: true });
  }
  process.env.TEST_RUN_DIR = folder;

  if (!process.env.TEST_SHOP) {
    // Fetching needs the developer's proxy and registry settings, which test shops do not get.
    await installPackages();
    await findPostgres();
    await build(parts);
    await prepareTemplate("seeded");
  }
  const stopSharedShops = await hostSharedShops();

  return async () => {
    await stopSharedShops();
    for (const shop of readdirSync(folder)) {
      rmSync(join(folder, shop, "data"), { recursive: true, force: true, maxRetries: 5 });
    }
  };
}
