import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { run } from "./child.mjs";
import { ROOT } from "./paths.mjs";
import { say } from "./report.mjs";
import { makeIfChanged } from "./stamp.mjs";

/** npm writes this last, so an install that was cut short has none. */
const FINISHED = join(ROOT, "node_modules/.package-lock.json");

// The shop is built where it runs, so it needs the build tools under NODE_ENV=production too.
const FLAGS = ["--include=dev", "--include=optional", "--no-audit", "--no-fund"];

/**
 * @param {() => Promise<void>} [beforeFirstInstall] Has the domain's few packages to work with.
 * @returns {Promise<void>}
 */
export async function installPackages(beforeFirstInstall) {
  await makeIfChanged({
    name: "packages",
    output: FINISHED,
    fingerprint: () =>
      createHash("sha256")
        .update(readFileSync(join(ROOT, "package-lock.json")))
        .update(`${process.platform} ${process.arch}`)
        .digest("hex"),
    async make() {
      const isUpdate = existsSync(FINISHED);
      if (!isUpdate && beforeFirstInstall) {
        say("Checking the settings…");
        await run("Installing packages", "npm", ["ci", "--workspace=domain", ...FLAGS]);
        rmSync(FINISHED);
        await beforeFirstInstall();
      }
      say(isUpdate ? "Updating packages…" : "Installing packages (a minute or two, once)…");
      const command = isUpdate ? ["install", "--no-save"] : ["ci"];
      await run("Installing packages", "npm", [...command, ...FLAGS]);
    },
  });
}
