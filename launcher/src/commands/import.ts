import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Refusal, say } from "../../bootstrap/report.mjs";
import { requireShop, withShop } from "../database/shop-database.ts";
import { backendScript, runMedusa } from "../medusa-command.ts";
import { readSettings } from "../settings.ts";
import { buildAndMigrate } from "./migrate.ts";

/** Brings in the old site's tables from a folder, whether or not the shop is running. */
export async function importFolder(named: string, isDryRun: boolean): Promise<void> {
  const folder = resolve(named);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${folder} is not a folder.`);
  const settings = readSettings();
  requireShop(settings);
  const scratch = mkdtempSync(join(tmpdir(), "lbl-shop-import-"));
  const outcomeFile = join(scratch, "outcome.json");
  const script = backendScript(
    "setup/import-folder",
    folder,
    outcomeFile,
    isDryRun ? "dry-run" : "import",
  );
  try {
    say(
      isDryRun
        ? "Reading the old site's tables…"
        : "Moving in. The dashboard's Move in page shows how far it is…",
    );
    await withShop(settings, (shop) => runMedusa("The import", shop, script), buildAndMigrate);
    // The script above wrote it.
    const { ok, text } = JSON.parse(readFileSync(outcomeFile, "utf8")) as {
      ok: boolean;
      text: string;
    };
    if (!ok) throw new Refusal(text);
    say(text);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
