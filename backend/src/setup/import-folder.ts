import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type OldExport, readExport, refuseIfTooLarge } from "@lbl/domain/old-site/read-export";
import { reportText } from "@lbl/domain/old-site/report";
import { isShopError } from "@lbl/domain/values/shop-error";
import type { ExecArgs } from "@medusajs/framework/types";
import { findImport, startImport } from "../features/old-site/imports";
import { runImports } from "../features/old-site/run-imports";
import { listenForChanges } from "../runtime/announcements";
import { withLongLock } from "../runtime/long-lock";
import { setUpShipping } from "./shipping";
import { setUpStore } from "./store";

async function readFolder(folder: string): Promise<OldExport> {
  const names = (await readdir(folder))
    .filter((name) => /^[^.].*\.(?:csv|json|tsv|txt)$/i.test(name))
    .sort();
  refuseIfTooLarge(
    await Promise.all(names.map(async (name) => (await stat(join(folder, name))).size)),
  );
  return readExport(
    await Promise.all(
      names.map(async (name) => ({ name, bytes: await readFile(join(folder, name)) })),
    ),
  );
}

/** Run through `medusa exec` by `lbl-shop import`, which reads the outcome from `outcomeFile`. */
export default async function importFolder({
  container,
  args: [folder = "", outcomeFile = "", how],
}: ExecArgs): Promise<void> {
  const finish = (ok: boolean, text: string): Promise<void> =>
    writeFile(outcomeFile, JSON.stringify({ ok, text }));
  try {
    const files = await readFolder(folder);
    await listenForChanges();
    await withLongLock("start", async () => {
      await setUpStore(container);
      await setUpShipping(container);
    });
    const { id } = await startImport(container, files, how === "dry-run");
    await runImports(container);
    const run = await findImport(container, id);
    await finish(run.state === "done", reportText(run));
  } catch (error) {
    if (!isShopError(error)) throw error;
    await finish(false, error.message);
  }
}
