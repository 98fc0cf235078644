import { zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { isShopError, ShopError } from "../values/shop-error.ts";
import { unreadable } from "../values/saved-file.ts";
import { decodeText } from "../values/text.ts";
import { zipEntries } from "../values/zip.ts";
import { csvRows } from "./csv-rows.ts";
import { cellText, EXPORT_AGAIN, type Row } from "./statement.ts";

const MOST_UNPACKED_MB = 50;
const MOST_CELLS = 5_000_000;

function valueText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "string" ? cellText(value) : "";
}

/** The reader fills in every cell up to the furthest, so one stray cell could take all memory. */
function checkExtent(sheet: Uint8Array): void {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row] of decodeText(sheet).matchAll(/\br=["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  if (rows * columns > MOST_CELLS) {
    throw unreadable(
      `This workbook has cells as far as row ${rows} and column ${columns}. ${EXPORT_AGAIN}`,
    );
  }
}

const damagedWorkbook = (cause: unknown): ShopError =>
  unreadable(`This workbook is damaged. ${EXPORT_AGAIN}`, cause);

function xmlParts(file: Uint8Array): Record<string, Uint8Array> {
  try {
    const parts = [...zipEntries(file)].filter(({ path }) => /\.(?:xml|rels)$/.test(path));
    if (parts.reduce((sum, { size }) => sum + size, 0) <= MOST_UNPACKED_MB * 1024 * 1024) {
      return Object.fromEntries(parts.map(({ path, read }) => [path, read()]));
    }
  } catch (error) {
    throw damagedWorkbook(error);
  }
  const message = `This workbook unpacks to over ${MOST_UNPACKED_MB} MB. Export a shorter period.`;
  throw new ShopError("too_large", message);
}

/** The workbook's XML, packed again uncompressed, so that the reader meets nothing larger than was checked. */
function boundedWorkbook(file: Uint8Array): ArrayBuffer {
  const parts = xmlParts(file);
  if (!parts["xl/workbook.xml"]) {
    throw unreadable(
      "This is a ZIP file, but no Excel workbook. Unpack it, and upload the CSV or OFX file in it.",
    );
  }
  Object.values(parts).forEach(checkExtent);
  return zipSync(parts, { level: 0 }).slice().buffer;
}

/** The rows of each sheet of an .xlsx file. */
export async function sheetRows(file: Uint8Array): Promise<Row[][]> {
  try {
    const sheets = await readSheets(boundedWorkbook(file));
    return sheets.map(({ data }) => {
      const rows = data.map((values, at) => ({ line: at + 1, cells: values.map(valueText) }));
      // Excel puts each whole line in column A when it expects another separator.
      const unsplit = rows.every(({ cells }) => cells.slice(1).every((cell) => !cell));
      return unsplit ? csvRows(rows.map(({ cells }) => cells[0] ?? "").join("\n")) : rows;
    });
  } catch (error) {
    throw isShopError(error) ? error : damagedWorkbook(error);
  }
}
