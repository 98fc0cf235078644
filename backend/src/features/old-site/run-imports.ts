import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { asError } from "../../runtime/logging";
import { withLongLock } from "../../runtime/long-lock";
import { firstReport, type Run, runs } from "./imports";
import { type ImportedRecord, Move } from "./move";
import { moveBundles } from "./old-bundles";
import { moveCategories, moveLinks } from "./old-categories";
import { moveGallery } from "./old-gallery";
import { moveOrders } from "./old-orders";
import { movePictures } from "./old-pictures";
import { movePrints } from "./old-prints";
import { moveProducts } from "./old-products";

const STAGES = [
  movePictures,
  moveCategories,
  moveProducts,
  moveLinks,
  moveBundles,
  moveGallery,
  movePrints,
  moveOrders,
];

const MOST_STARTS = 5;
const PROGRESS_EVERY_MS = 500;
const FAILURE =
  "The import stopped part of the way, and the shop's log says why. What has come in stays, and it is safe to import the same files again.";

/** From the top, even after a crash: what has come in already is passed over. */
async function carryOut(
  container: MedusaContainer,
  run: Run,
  stopping?: AbortSignal,
): Promise<void> {
  const { id, files, dry_run: isDryRun, starts } = run;
  const save = async (change: Partial<Run>): Promise<void> =>
    void (await runs(container).where({ id }).update(change));
  if (!files || starts >= MOST_STARTS)
    return save({ state: "failed", failure: FAILURE, files: null });
  await save({ starts: starts + 1 });

  const report = firstReport(files);
  let savedAt = 0;
  async function onStep(): Promise<void> {
    stopping?.throwIfAborted();
    if (Date.now() - savedAt < PROGRESS_EVERY_MS) return;
    savedAt = Date.now();
    await save({ report });
  }
  try {
    const records = await selectRows<ImportedRecord>(
      container,
      "select id, target, given, waiting from imported_record",
    );
    const move = new Move({ container, isDryRun, files, records, report, onStep });
    for (const stage of STAGES) await stage(move);
    await save({ state: "done", report, files: null });
  } catch (error) {
    if (stopping?.aborted) return save({ starts });
    logger.error("An import failed", asError(error));
    await save({ state: "failed", failure: FAILURE, report, files: null });
  }
}

/** Carries out those that are waiting, oldest first. It waits for another process that is at it. */
export async function runImports(
  container: MedusaContainer,
  stopping?: AbortSignal,
): Promise<void> {
  const waiting = (): ReturnType<typeof runs> =>
    runs(container).where({ state: "running" }).orderBy("id").limit(1);
  while (!stopping?.aborted && (await waiting().select("id")).length > 0) {
    await withLongLock(
      "import",
      async () => {
        for (const run of await waiting()) await carryOut(container, run, stopping);
      },
      stopping,
    );
  }
}
