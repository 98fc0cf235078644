import type { OldExport } from "@lbl/domain/old-site/read-export";
import type { Import, Report } from "@lbl/domain/old-site/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";

export interface Run extends Pick<Import, "id" | "state" | "dry_run" | "failure"> {
  files: OldExport | null;
  report: Report;
  starts: number;
  created_at: Date;
}

/** Each may hold 20 MB until its turn comes. */
const MOST_WAITING = 10;
/** Reports beyond the latest few are of no more use. */
const MOST_KEPT = 100;

export const runs = (container: MedusaContainer): Knex.QueryBuilder<Run, Run[]> =>
  poolOf(container)<Run, Run[]>("import_run");

export function firstReport({ tables, unread }: OldExport): Report {
  const progress = { done: 0, total: Object.values(tables).flat().length };
  return { progress, tables: [], pictures: 0, live_orders: 0, rejected: [...unread], adjusted: [] };
}

export async function latestImport(
  container: MedusaContainer,
  where: Partial<Run>,
): Promise<Import | null> {
  const [run] = await runs(container)
    .select("id", "state", "dry_run", "failure", "report", "created_at")
    .where(where)
    .orderBy("id", "desc")
    .limit(1);
  if (!run) return null;
  const { report, created_at, ...rest } = run;
  return { ...rest, ...report, created_at: created_at.toISOString() };
}

export async function findImport(container: MedusaContainer, id = ""): Promise<Import> {
  const found = await latestImport(container, { id });
  if (!found) throw new ShopError("not_found", "This import does not exist.");
  return found;
}

export async function hasMovedIn(container: MedusaContainer): Promise<boolean> {
  return (
    (await runs(container).select("id").where({ state: "done", dry_run: false }).limit(1)).length >
    0
  );
}

/** It runs in the background, after any that came before it. */
export async function startImport(
  container: MedusaContainer,
  files: OldExport,
  dry_run: boolean,
): Promise<Import> {
  if ((await runs(container).select("id").where({ state: "running" })).length >= MOST_WAITING)
    throw new ShopError(
      "not_allowed",
      `${MOST_WAITING} imports are waiting. Let them finish first.`,
    );
  const id = generateEntityId(undefined, "import");
  await runs(container).insert({ id, dry_run, files, report: firstReport(files) });
  const older = runs(container)
    .select("id")
    .where({ dry_run })
    .orderBy("id", "desc")
    .offset(MOST_KEPT);
  await runs(container).whereIn("id", older).delete();
  await announce(container, "import");
  return findImport(container, id);
}
