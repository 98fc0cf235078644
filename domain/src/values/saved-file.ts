import { isUtf8 } from "node:buffer";
import { ShopError } from "./shop-error.ts";
import { decodeText } from "./text.ts";

export function unreadable(message: string, cause?: unknown): ShopError {
  return new ShopError("invalid_input", message, { issues: [{ path: "file", message }], cause });
}

export function quoted(value: string): string {
  return `"${value.length > 40 ? `${value.slice(0, 40).toWellFormed()}…` : value}"`;
}

/**
 * Banks and Excel write Windows-1252, UTF-8 and UTF-16, all unmarked. chardet would choose between them, but
 * it makes reading 75% slower, took 3 of 45 short UTF-8 statements for Latin-1, and needs UTF-16 marked.
 */
function encodingOf(file: Uint8Array): string {
  if (file[0] === 0 || file[1] === 0) return file[0] === 0 ? "utf-16be" : "utf-16le";
  return isUtf8(file) ? "utf-8" : "windows-1252";
}

/** The text of a file that a bank or a spreadsheet has saved, with one kind of line ending. */
export function savedText(file: Uint8Array): string {
  return decodeText(file, encodingOf(file)).replaceAll("\0", "").replace(/\r\n?/g, "\n");
}
