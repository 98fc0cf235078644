import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Refusal, say } from "../../bootstrap/report.mjs";
import { dataFolder, requireUsable } from "../data-folder.ts";
import { withConnection } from "../database/connection.ts";
import { requireShop, withShop, type OpenShop } from "../database/shop-database.ts";
import { backendScript, runMedusa } from "../medusa-command.ts";
import { readSettings, settingsFrom, type Settings } from "../settings.ts";
import { buildAndMigrate } from "./migrate.ts";

/** None of the live shop's settings: they would point the demo at its database and bucket. */
function demoSettings(DATA_DIR: string): Settings {
  requireShop({ DATA_DIR });
  const folder = dataFolder(DATA_DIR);
  if (folder.origin.read()?.mode !== "demo") throw new Refusal(`${DATA_DIR} holds no demo shop.`);
  if (!existsSync(folder.cluster) && !folder.running.read()) {
    throw new Refusal(`The demo in ${DATA_DIR} keeps its database elsewhere. Start it first.`);
  }
  const { PATH, HOME, TMPDIR } = process.env;
  return settingsFrom({ PATH, HOME, TMPDIR, DATA_DIR });
}

async function fillLiveShop(live: OpenShop, demo: Settings, carried: string): Promise<void> {
  const orders = await withConnection(live.databaseUrl, (database) =>
    database.query("select from shop_order where placement = 'placed' limit 1"),
  );
  if (orders.rowCount !== 0) {
    throw new Refusal("The live shop has taken orders, so its settings are not overwritten.");
  }
  say("Reading the demo…");
  const pack = backendScript("setup/carry-over/pack", carried);
  await withShop(demo, (shop) => runMedusa("Reading the demo", shop, pack), buildAndMigrate);
  say("Filling the live shop…");
  live.folder.origin.write({ mode: "live" });
  await runMedusa("Filling the live shop", live, backendScript("setup/carry-over/unpack", carried));
}

/** Copies what the owner made in a demo into the live shop that the settings describe. */
export async function carryOver(demoFolder: string): Promise<void> {
  const settings = readSettings();
  if (settings.SHOP_MODE !== "live") {
    throw new Refusal("Run this with the live shop's settings: SHOP_MODE=live and a new DATA_DIR.");
  }
  requireUsable(settings);
  const demo = demoSettings(resolve(demoFolder));
  const carried = mkdtempSync(join(tmpdir(), "lbl-shop-carry-over-"));
  try {
    await withShop(settings, (live) => fillLiveShop(live, demo, carried), buildAndMigrate);
    say(readFileSync(join(carried, "report.txt"), "utf8"));
  } finally {
    rmSync(carried, { recursive: true, force: true });
  }
}
