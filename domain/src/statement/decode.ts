import { Buffer, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Latin text in UTF-16 has a NUL in every other byte. FNB's stray NULs are far fewer. */
function utf16Order(bytes: Buffer): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 400);
  const nuls = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const lead = (nuls(1) - nuls(0)) / start.length;
  if (Math.abs(lead) > 0.25) return lead > 0 ? "utf-16le" : "utf-16be";
  return null;
}

/** Goes by the bytes, since a file that was saved again keeps whatever encoding it declared. */
export function decodeText(file: Uint8Array): string {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  return iconv.decode(bytes, encoding).replaceAll("\0", "").replace(/\r\n?/g, "\n");
}
