// Deploys the shop in each way that the docs describe, or those named, and takes an order in it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rehearseCompose } from "./compose.ts";
import { installFromGit, installFromPack } from "./installed.ts";

const WAYS = { pack: installFromPack, git: installFromGit, compose: rehearseCompose };

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
for (const way of asked) {
  if (!(way in WAYS)) throw new Error(`There is no way "${way}". Use ${Object.keys(WAYS)}.`);
  const folder = mkdtempSync(join(tmpdir(), `lbl-shop-${way}-`));
  const began = performance.now();
  console.log(`${way}: working in ${folder}, which is kept if it fails…`);
  const reference = await WAYS[way](folder);
  console.log(
    `${way}: took order ${reference}, in ${Math.round((performance.now() - began) / 1000)} s`,
  );
  rmSync(folder, { recursive: true, maxRetries: 5 });
}
