// Bundles Medusa's dashboard with the owner's pages. `medusa build` would do it too, after loading
// every module to generate types, linting, and compiling the server once more.
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "@medusajs/admin-bundler";
import type { ConfigModule } from "@medusajs/framework/types";
import { getConfigFile } from "@medusajs/framework/utils";
import { MEDUSA_DIR, ROOT } from "../../bootstrap/paths.mjs";
import { patchDashboard } from "./patch-dashboard.ts";

const { configModule, error } = await getConfigFile<ConfigModule>(MEDUSA_DIR, "medusa-config");
if (error) throw error;

const served = join(MEDUSA_DIR, "public/admin");
const outDir = `${served}.new`;

await build({
  ...configModule.admin,
  // Straight from source, which saves building the backend as a plugin library first.
  sources: [join(ROOT, "backend/src/admin")],
  // Medusa's only other plugin with pages is for draft orders, which this shop refuses.
  plugins: [],
  outDir,
  vite: () => ({ plugins: [patchDashboard()] }),
});

// The old dashboard is served until the new one is whole.
rmSync(served, { recursive: true, force: true });
renameSync(outDir, served);
