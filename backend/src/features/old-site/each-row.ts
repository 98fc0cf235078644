import type { Finding, OldTable, Outcome } from "@lbl/domain/old-site/schemas";
import { Cells } from "@lbl/domain/values/cells";
import type { TableRow } from "@lbl/domain/values/csv";
import { isShopError, ShopError } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import { logger } from "@medusajs/framework/logger";
import { asError } from "../../runtime/logging";
import type { Move } from "./move";

/** How to bring in the rows of one table. */
export interface TablePlan {
  table: OldTable;
  idOf: (row: Cells) => string;
  /** What the report calls a row. It is kept, so it names no person. */
  nameOf: (row: Cells) => string;
  /** Of two rows with one id, the one that sorts first comes in. The default is the id. */
  rankOf?: (row: Cells) => string;
  bring: (row: Cells, id: string) => Promise<Outcome>;
}

/** The row names a product or a category that has not come, and waits for it. */
export class Orphan extends ShopError {
  constructor(what: string) {
    super(
      "not_found",
      `There is no ${what} among the old site's. If one comes later, so will this.`,
    );
  }
}

/** More than this is no fault of single rows. */
const MOST_SURPRISES = 10;
const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/** Nothing, for a row that cannot say. Bringing it in then names the cause. */
export function asked<Answer>(row: TableRow, ask: (cells: Cells) => Answer): Answer | undefined {
  try {
    return ask(new Cells(row));
  } catch (error) {
    if (isShopError(error)) return undefined;
    throw error;
  }
}

function finding({ table, nameOf }: TablePlan, row: TableRow, reason: string): Finding {
  const name = asked(row, nameOf);
  return { table, row: name ? `${name} (${row.place})` : row.place, reason };
}

function count(move: Move, table: OldTable, outcome: Outcome): void {
  const { tables } = move.report;
  if (tables.at(-1)?.table !== table)
    tables.push({ table, added: 0, updated: 0, unchanged: 0, rejected: 0 });
  const tally = tables.at(-1);
  if (tally) tally[outcome]++;
}

function reject(move: Move, plan: TablePlan, row: TableRow, reason: string): void {
  count(move, plan.table, "rejected");
  move.note("rejected", finding(plan, row, reason));
}

/** Whether the row has its place now, here or among those that wait. */
async function tryRow(
  move: Move,
  plan: TablePlan,
  row: TableRow,
  hasWaited = false,
): Promise<boolean> {
  try {
    const cells = new Cells(row);
    count(move, plan.table, await plan.bring(cells, plan.idOf(cells)));
    for (const note of new Set(cells.notes)) move.note("adjusted", finding(plan, row, note));
    return true;
  } catch (error) {
    if (isShopError(error) && error.code === "busy") {
      await move.checkIn();
      return tryRow(move, plan, row, hasWaited);
    }
    if (!isShopError(error)) {
      if (++move.surprises > MOST_SURPRISES) throw error;
      logger.error(`The import could not store ${row.place}`, asError(error));
    }
    const reason = isShopError(error)
      ? error.message
      : "The shop could not store it, and its log says why. Try again.";
    if (!hasWaited) reject(move, plan, row, reason);
    if (!(error instanceof Orphan)) return false;
    const key = `${plan.table} ${plan.idOf(new Cells(row))}`;
    if (!move.targetOf(key)) await move.keep(key, { waiting: row });
    return true;
  }
}

/** Brings in a table's rows, and those that waited from earlier runs. One that fails costs no other. */
export async function eachRow(move: Move, plan: TablePlan): Promise<void> {
  const { table, idOf, rankOf = idOf } = plan;
  const ranked = move.rowsOf(table).map((row) => ({ row, rank: asked(row, rankOf) ?? "" }));
  const seen = new Map<string | undefined, TableRow>();
  const valuesOf = ({ cells }: TableRow): string => stableJson({ ...cells, idx: undefined });
  for (const { row } of ranked.sort((a, b) => BY_NUMBER.compare(a.rank, b.rank))) {
    const id = asked(row, idOf);
    const first = id === undefined ? undefined : seen.get(id);
    if (!first && (await tryRow(move, plan, row))) seen.set(id, row);
    // An export in pages can hold a row twice.
    if (first && valuesOf(first) !== valuesOf(row))
      reject(
        move,
        plan,
        row,
        `It is a duplicate: ${first.place} has the same ${table === "orders" ? "reference, and is earlier" : "id"}.`,
      );
    await move.step();
  }
  for (const { waiting } of move.recordsOf(table))
    if (waiting && !seen.has(asked(waiting, idOf))) await tryRow(move, plan, waiting, true);
}
