#!/usr/bin/env node
// This file and ../bootstrap run on Node 20 with nothing installed. They see to a newer Node and
// the packages, and then hand over to the TypeScript in ../src.
import module from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installPackages } from "../bootstrap/install.mjs";
import { findNode, isOwnNodeSuitable, putFirstOnPath, relayTo } from "../bootstrap/node.mjs";
import { copyToCache, isInstalledPackage } from "../bootstrap/packed.mjs";
import { COMPILE_CACHE_DIR } from "../bootstrap/paths.mjs";
import { Refusal } from "../bootstrap/report.mjs";
import { listenForStop, stopping } from "../bootstrap/stop.mjs";

/** A bad setting or a taken port should not cost a newcomer the wait for the first install. */
async function refuseEarly() {
  const { readSettings } = await import("../src/settings.ts");
  const { requireFreePort } = await import("../src/ports.ts");
  const { PORT, HOST, SHOP_ROLE } = readSettings();
  if (SHOP_ROLE !== "worker") await requireFreePort(PORT, HOST);
}

async function run() {
  if (isInstalledPackage()) {
    await import(pathToFileURL(join(await copyToCache(), "launcher/bin/lbl-shop.mjs")).href);
    return;
  }
  listenForStop();
  if (!isOwnNodeSuitable()) {
    process.exitCode = await relayTo(await findNode());
    return;
  }
  putFirstOnPath(process.execPath);
  // Spares later starts the type stripper, which would stay in memory for as long as the shop runs.
  module.enableCompileCache(COMPILE_CACHE_DIR);
  await installPackages(["start", "dev"].includes(process.argv[2] ?? "") ? refuseEarly : undefined);
  const { runCommand } = await import("../src/cli.ts");
  await runCommand(process.argv.slice(2));
}

try {
  await run();
} catch (error) {
  if (!stopping.aborted) {
    console.error(error instanceof Refusal ? error.message : error);
    process.exitCode = 1;
  }
}
