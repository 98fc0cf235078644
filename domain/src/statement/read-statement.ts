import { isUtf8 } from "node:buffer";
import { decodeText } from "../values/text.ts";
import { csvRows } from "./csv-rows.ts";
import { findLayout } from "./layout.ts";
import { isOfx, ofxCredits } from "./ofx.ts";
import { sheetRows } from "./sheet-rows.ts";
import { type Credit, EXPORT_AGAIN, type Row, unreadable } from "./statement.ts";
import { tableCredits } from "./table.ts";

/** By how they begin, read as Latin-1. */
const OTHER_FILES: [RegExp, string][] = [
  [/^%PDF/, "a PDF"],
  [/^\xd0\xcf/, "an old or password-protected Excel file"],
  [/^(?:\x89PNG|\xff\xd8\xff|.{4}ftyp)/s, "a picture"],
  [/^\s*<(?:!doctype html|html)/i, "a web page"],
];

/**
 * Banks write Windows-1252, UTF-8 and UTF-16, all unmarked. chardet would choose between them, but it
 * makes reading 75% slower, took 3 of 45 short UTF-8 statements for Latin-1, and needs UTF-16 marked.
 */
function encodingOf(file: Uint8Array): string {
  if (file[0] === 0 || file[1] === 0) return file[0] === 0 ? "utf-16be" : "utf-16le";
  return isUtf8(file) ? "utf-8" : "windows-1252";
}

function creditsOf(sheets: Row[][]): Credit[] {
  const [layout, ...more] = sheets.flatMap((rows) => findLayout(rows) ?? []);
  if (!layout) {
    throw unreadable(`No table of dates and amounts was found in this file. ${EXPORT_AGAIN}`);
  }
  if (more.length > 0) {
    throw unreadable("This workbook has statements on several sheets. Upload one sheet at a time.");
  }
  return tableCredits(layout);
}

/** The credits of a CSV, OFX or .xlsx statement, in file order. The file's name plays no part. */
export async function readStatement(file: Uint8Array): Promise<Credit[]> {
  const start = String.fromCharCode(...file.subarray(0, 64));
  if (start.startsWith("PK\x03\x04")) return creditsOf(await sheetRows(file));
  const other = OTHER_FILES.find(([signature]) => signature.test(start))?.[1];
  if (other) throw unreadable(`This is ${other}, which the shop cannot read. ${EXPORT_AGAIN}`);

  const text = decodeText(file, encodingOf(file)).replaceAll("\0", "").replace(/\r\n?/g, "\n");
  if (!text.trim()) throw unreadable(`This file is empty. ${EXPORT_AGAIN}`);
  return isOfx(text) ? ofxCredits(text) : creditsOf([csvRows(text)]);
}
