// Times a new demo's first start with and without its sample orders, in turn, from a migrated database.
import { join } from "node:path";
import { PART_NAMES } from "../../launcher/src/build/parts.ts";
import { freePort } from "../../launcher/src/ports.ts";
import { launch, scratchFolder } from "../shop/launch.ts";
import { copyTemplate } from "../shop/templates.ts";
import { openTestRun } from "../shop/test-run.ts";

const RUNS = 3;

async function secondsToStart(SAMPLE_ORDERS: string) {
  const folder = scratchFolder();
  await copyTemplate("migrated", join(folder, "data"));
  const env = { SAMPLE_ORDERS, PORT: String(await freePort()) };
  const began = performance.now();
  const { child, exited, ready } = launch(["start", "--skip-dashboard"], folder, env);
  await ready();
  const seconds = Math.round((performance.now() - began) / 100) / 10;
  child.kill("SIGTERM");
  await exited;
  return seconds;
}

const close = await openTestRun(PART_NAMES.filter((part) => part !== "dashboard"));
try {
  const rows = [];
  while (rows.length < RUNS)
    rows.push({ without: await secondsToStart("off"), with: await secondsToStart("on") });
  console.table(rows);
} finally {
  await close();
}
