#!/usr/bin/env node
// This file and ../bootstrap run on Node 20 with nothing installed. They see to a newer Node and
// the packages, and then hand over to the TypeScript in ../src.
import { installPackages } from "../bootstrap/install.mjs";
import { findNode, isOwnNodeSuitable, putFirstOnPath, relayTo } from "../bootstrap/node.mjs";
import { Refusal } from "../bootstrap/report.mjs";
import { listenForStop, stopping } from "../bootstrap/stop.mjs";

listenForStop();

try {
  if (isOwnNodeSuitable()) {
    putFirstOnPath(process.execPath);
    await installPackages();
    const { runCommand } = await import("../src/cli.ts");
    await runCommand(process.argv.slice(2));
  } else {
    process.exitCode = await relayTo(await findNode());
  }
} catch (error) {
  if (!stopping.aborted) {
    console.error(error instanceof Refusal ? error.message : error);
    process.exitCode = 1;
  }
}
