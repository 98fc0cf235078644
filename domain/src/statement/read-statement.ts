import { savedText, unreadable } from "../values/saved-file.ts";
import { csvRows } from "./csv-rows.ts";
import { findLayout } from "./layout.ts";
import { isOfx, ofxCredits } from "./ofx.ts";
import { sheetRows } from "./sheet-rows.ts";
import { type Credit, EXPORT_AGAIN, type Row } from "./statement.ts";
import { tableCredits } from "./table.ts";

/** By how they begin, read as Latin-1. */
const OTHER_FILES: [RegExp, string][] = [
  [/^%PDF/, "a PDF"],
  [/^\xd0\xcf/, "an old or password-protected Excel file"],
  [/^(?:\x89PNG|\xff\xd8\xff|.{4}ftyp)/s, "a picture"],
  [/^\s*<(?:!doctype html|html)/i, "a web page"],
];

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

  const text = savedText(file);
  if (!text.trim()) throw unreadable(`This file is empty. ${EXPORT_AGAIN}`);
  return isOfx(text) ? ofxCredits(text) : creditsOf([csvRows(text)]);
}
