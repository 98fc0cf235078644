import { setImmediate as yieldTurn } from "node:timers/promises";
import { type Given, givenBy, merge } from "@lbl/domain/old-site/merge";
import type { OldExport } from "@lbl/domain/old-site/read-export";
import type { Finding, OldTable, Outcome, Report } from "@lbl/domain/old-site/schemas";
import { Cells } from "@lbl/domain/values/cells";
import type { TableRow } from "@lbl/domain/values/csv";
import { isShopError, ShopError } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { poolOf } from "../../runtime/database";
import { asError } from "../../runtime/logging";

export interface ImportedRecord {
  id: string;
  target: string | null;
  given: Given | null;
  waiting: TableRow | null;
}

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

/** One of the old site's rows, and how it is made, read and changed here. */
export interface Thing<Fields> {
  key: string;
  /** A key under which it may have come earlier. */
  alias?: string;
  fields: Partial<Fields>;
  /** Where each field comes from. An export without that column leaves the field alone. */
  columns?: Partial<Record<keyof Fields, string>>;
  /** What the owner, or a try that was cut short, has made already. It refuses what cannot come. */
  find?: () => Promise<string | undefined>;
  add: () => Promise<string>;
  /** Nothing once it has been deleted here. */
  read: (target: string) => Promise<Record<keyof Fields, unknown> | undefined>;
  change: (target: string, fresh: Partial<Fields>) => Promise<unknown>;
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

/** In a dry run, the id of what would have been made. */
export const PLANNED = "planned";

const WORDS: Record<string, string> = {
  image_url: "picture",
  images: "pictures",
  colors: "colours",
  default_color: "default colour",
  starred: "star",
  is_private: "privacy",
};

const inWords = (fields: string[]): string =>
  fields.map((name) => WORDS[name] ?? name.replace("_", " ")).join(", ");

const MOST_FINDINGS = 1000;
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

interface Setting {
  container: MedusaContainer;
  isDryRun: boolean;
  files: OldExport;
  records: ImportedRecord[];
  report: Report;
  /** After each row and picture. It throws to end the run. */
  onStep: () => Promise<void>;
}

/** One run of an import. A dry run takes the same steps, and only remembers what it would write. */
export class Move {
  readonly container: MedusaContainer;
  readonly isDryRun: boolean;
  readonly report: Report;
  readonly #setting: Setting;
  readonly #records: Map<string, ImportedRecord>;
  #surprises = 0;

  constructor(setting: Setting) {
    this.container = setting.container;
    this.isDryRun = setting.isDryRun;
    this.report = setting.report;
    this.#setting = setting;
    this.#records = new Map(setting.records.map((record) => [record.id, record]));
  }

  rowsOf(table: OldTable): TableRow[] {
    return this.#setting.files.tables[table] ?? [];
  }

  targetOf(key: string): string | undefined {
    return this.#records.get(key)?.target ?? undefined;
  }

  targetsOf(table: OldTable): string[] {
    return this.#recordsOf(table).flatMap(({ target }) => target ?? []);
  }

  async keep(id: string, facts: Partial<ImportedRecord>): Promise<void> {
    const record = { target: null, given: null, waiting: null, ...facts, id };
    if (stableJson(record) === stableJson(this.#records.get(id))) return;
    this.#records.set(id, record);
    if (!this.isDryRun)
      await poolOf(this.container)("imported_record").insert(record).onConflict("id").merge();
  }

  note(list: "rejected" | "adjusted", finding: Finding): void {
    if (this.report[list].length < MOST_FINDINGS) this.report[list].push(finding);
  }

  async step(): Promise<void> {
    this.report.progress.done++;
    await this.#setting.onStep();
    await yieldTurn();
  }

  /** Adds what is new, and updates what has changed on the old site alone. */
  async bring<Fields extends object>(row: Cells, thing: Thing<Fields>): Promise<Outcome> {
    const { key, alias = key, fields } = thing;
    const outcome = this.targetOf(key) ? "unchanged" : "added";
    const record = this.#records.get(this.targetOf(key) ? key : alias);
    const target = record?.target ?? (await thing.find?.());
    if (!target || target === PLANNED) {
      await this.keep(key, {
        target: this.isDryRun ? PLANNED : await thing.add(),
        given: givenBy(fields),
      });
      return "added";
    }
    const here = await thing.read(target);
    const exported = { ...fields };
    for (const name in thing.columns)
      if (!row.has(thing.columns[name] ?? "")) delete exported[name];
    // What was adjusted has been said when it came.
    if (outcome === "unchanged" && stableJson(record?.given) === stableJson(givenBy(fields)))
      row.notes.length = 0;
    if (!here) {
      row.notes.push("It was deleted here, and stays deleted.");
      await this.keep(key, { target, given: record?.given ?? null });
      return "unchanged";
    }
    const { fresh, kept, given } = merge<Fields>(record?.given ?? {}, exported, here);
    const isFresh = Object.keys(fresh).length > 0;
    if (kept.length > 0) row.notes.push(`This shop keeps its own ${inWords(kept)}.`);
    if (isFresh && this.isDryRun)
      row.notes.push(`The export would change its ${inWords(Object.keys(fresh))}.`);
    if (isFresh && !this.isDryRun) await thing.change(target, fresh);
    await this.keep(key, { target, given });
    return isFresh && outcome === "unchanged" ? "updated" : outcome;
  }

  /** Brings in a table's rows, and those that waited from earlier runs. One that fails costs no other. */
  async eachRow(plan: TablePlan): Promise<void> {
    const { table, idOf, rankOf = idOf } = plan;
    const ranked = this.rowsOf(table).map((row) => ({ row, rank: asked(row, rankOf) ?? "" }));
    const seen = new Map<string | undefined, TableRow>();
    const valuesOf = ({ cells }: TableRow): string => stableJson({ ...cells, idx: undefined });
    for (const { row } of ranked.sort((a, b) => BY_NUMBER.compare(a.rank, b.rank))) {
      const id = asked(row, idOf);
      const first = id === undefined ? undefined : seen.get(id);
      if (!first && (await this.#tryRow(plan, row))) seen.set(id, row);
      // An export in pages can hold a row twice.
      if (first && valuesOf(first) !== valuesOf(row))
        this.#reject(
          plan,
          row,
          `It is a duplicate: ${first.place} has the same ${table === "orders" ? "reference, and is earlier" : "id"}.`,
        );
      await this.step();
    }
    for (const { waiting } of this.#recordsOf(table))
      if (waiting && !seen.has(asked(waiting, idOf))) await this.#tryRow(plan, waiting, true);
  }

  #recordsOf(table: OldTable): ImportedRecord[] {
    return [...this.#records.values()].filter(({ id }) => id.startsWith(`${table} `));
  }

  #finding({ table, nameOf }: TablePlan, row: TableRow, reason: string): Finding {
    const name = asked(row, nameOf);
    return { table, row: name ? `${name} (${row.place})` : row.place, reason };
  }

  #count(table: OldTable, outcome: Outcome): void {
    const { tables } = this.report;
    if (tables.at(-1)?.table !== table)
      tables.push({ table, added: 0, updated: 0, unchanged: 0, rejected: 0 });
    const tally = tables.at(-1);
    if (tally) tally[outcome]++;
  }

  #reject(plan: TablePlan, row: TableRow, reason: string): void {
    this.#count(plan.table, "rejected");
    this.note("rejected", this.#finding(plan, row, reason));
  }

  /** Whether the row has its place now, here or among those that wait. */
  async #tryRow(plan: TablePlan, row: TableRow, hasWaited = false): Promise<boolean> {
    try {
      const cells = new Cells(row);
      this.#count(plan.table, await plan.bring(cells, plan.idOf(cells)));
      for (const note of new Set(cells.notes))
        this.note("adjusted", this.#finding(plan, row, note));
      return true;
    } catch (error) {
      if (isShopError(error) && error.code === "busy") {
        await this.#setting.onStep();
        return this.#tryRow(plan, row, hasWaited);
      }
      if (!isShopError(error)) {
        if (++this.#surprises > MOST_SURPRISES) throw error;
        logger.error(`The import could not store ${row.place}`, asError(error));
      }
      const reason = isShopError(error)
        ? error.message
        : "The shop could not store it, and its log says why. Try again.";
      if (!hasWaited) this.#reject(plan, row, reason);
      if (!(error instanceof Orphan)) return false;
      const key = `${plan.table} ${plan.idOf(new Cells(row))}`;
      if (!this.targetOf(key)) await this.keep(key, { waiting: row });
      return true;
    }
  }
}
