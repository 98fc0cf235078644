import { setImmediate as yieldTurn } from "node:timers/promises";
import type { Given } from "@lbl/domain/old-site/merge";
import type { OldExport } from "@lbl/domain/old-site/read-export";
import type { Finding, OldTable, Report } from "@lbl/domain/old-site/schemas";
import type { TableRow } from "@lbl/domain/values/csv";
import { stableJson } from "@lbl/domain/values/stable-json";
import type { MedusaContainer } from "@medusajs/framework/types";
import { poolOf } from "../../runtime/database";

export interface ImportedRecord {
  id: string;
  target: string | null;
  given: Given | null;
  waiting: TableRow | null;
}

/** In a dry run, the id of what would have been made. */
export const PLANNED = "planned";

const MOST_FINDINGS = 1000;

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
  /** Rows that failed for no fault of their own. */
  surprises = 0;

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
    return this.recordsOf(table).flatMap(({ target }) => target ?? []);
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

  /** Throws if the run is to end. */
  checkIn(): Promise<void> {
    return this.#setting.onStep();
  }

  async step(): Promise<void> {
    this.report.progress.done++;
    await this.checkIn();
    await yieldTurn();
  }

  recordOf(key: string): ImportedRecord | undefined {
    return this.#records.get(key);
  }

  recordsOf(table: OldTable): ImportedRecord[] {
    return [...this.#records.values()].filter(({ id }) => id.startsWith(`${table} `));
  }
}
