import { toRow } from "../values/cells.ts";
import { readCsv, type TableRow } from "../values/csv.ts";
import { savedText, unreadable } from "../values/saved-file.ts";
import { isShopError, ShopError } from "../values/shop-error.ts";
import { EXPORT_AGAIN } from "./report.ts";
import { type Finding, IMPORT_LIMITS, IMPORT_TOO_LARGE, type OldTable } from "./schemas.ts";

export interface ExportedFile {
  name: string;
  bytes: Uint8Array;
}

export interface OldExport {
  tables: Partial<Record<OldTable, TableRow[]>>;
  /** Files that are none of the tables. */
  unread: Finding[];
}

/** The first that a file has all of says which table it is. */
const TELLING_COLUMNS: [OldTable, string[]][] = [
  ["orders", ["referencecode", "products"]],
  ["product_variants", ["productid", "mainprice"]],
  ["product_categories", ["productid", "categoryid"]],
  ["thingiverse_items", ["title", "itemurl"]],
  ["custom_prints", ["id", "name", "price", "isprivate"]],
  ["products", ["id", "name", "price", "stock"]],
  ["categories", ["id", "name", "imageurl"]],
];

function tableWith(columns: string[]): OldTable | undefined {
  const [table] =
    TELLING_COLUMNS.find(([, all]) => all.every((one) => columns.includes(one))) ?? [];
  return table === "categories" && columns.includes("price") ? undefined : table;
}

function jsonRows(text: string): TableRow[] {
  try {
    const value: unknown = JSON.parse(text);
    return [value].flat().map((entry, at) => toRow(entry, `entry ${at + 1}`));
  } catch (cause) {
    throw unreadable(`Its JSON is damaged or cut short. ${EXPORT_AGAIN}`, cause);
  }
}

function readTable(bytes: Uint8Array): { kind: OldTable; rows: TableRow[] } {
  const text = savedText(bytes);
  if (text.startsWith("PK\x03\x04"))
    throw unreadable("It is an Excel workbook or a ZIP file. Choose CSV or JSON files.");
  const isJson = /^\s*[[{]/.test(text);
  const rows = isJson ? jsonRows(text) : [];
  if (isJson ? rows.length === 0 : !text.trim()) throw unreadable("It is empty.");
  const kind = tableWith(rows.slice(0, 100).flatMap(({ cells }) => Object.keys(cells)));
  const table = isJson ? kind && { kind, rows } : readCsv(text, tableWith);
  if (table) return table;
  throw unreadable(`Its columns are not those of any of the old site's tables. ${EXPORT_AGAIN}`);
}

export function refuseIfTooLarge(sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > IMPORT_LIMITS.files || bytes > IMPORT_LIMITS.bytes)
    throw new ShopError("too_large", IMPORT_TOO_LARGE);
}

/** Knows each file by its columns. A table may come in several files, as pages do. */
export function readExport(files: ExportedFile[]): OldExport {
  refuseIfTooLarge(files.map(({ bytes }) => bytes.length));
  const { tables, unread }: OldExport = { tables: {}, unread: [] };
  for (const { name, bytes } of files) {
    try {
      const { kind, rows } = readTable(bytes);
      const placed = rows.map((row) => ({ ...row, place: `${row.place} of ${name}` }));
      tables[kind] = [...(tables[kind] ?? []), ...placed];
    } catch (error) {
      if (!isShopError(error)) throw error;
      unread.push({ table: name, row: "", reason: error.message });
    }
  }
  if (Object.values(tables).flat().length > IMPORT_LIMITS.rows)
    throw new ShopError("too_large", IMPORT_TOO_LARGE);
  if (unread.length < files.length) return { tables, unread };
  const reasons = unread.map(({ table, reason }) => `${table}: ${reason}`);
  throw unreadable(reasons.join(" ") || "There is no CSV or JSON file to read.");
}
