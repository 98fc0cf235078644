import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { run } from "../../launcher/bootstrap/child.mjs";
import { TOOLS_DIR } from "../../launcher/bootstrap/paths.mjs";

/** Not among the project's packages, because every shop installs those. */
const VERSIONS = { autocannon: "9.0.0", lighthouse: "13.8.0" };

/** Installs a measuring tool at its first use, and gives the path of one of its files. */
export async function benchTool(name: keyof typeof VERSIONS, file: string = name): Promise<string> {
  const folder = join(TOOLS_DIR, `${name}-${VERSIONS[name]}`);
  if (!existsSync(join(folder, "node_modules/.package-lock.json"))) {
    console.log(`Installing ${name} into ${folder}…`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
    const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"];
    await run(`Installing ${name}`, "npm", ["install", ...flags, `${name}@${VERSIONS[name]}`]);
  }
  return createRequire(join(folder, "package.json")).resolve(file);
}
