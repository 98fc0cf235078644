import { zipEntries, type ZipEntry } from "../../values/zip.ts";
import { checkLimit } from "../limits.ts";

/** What one upload has used so far, shared with the archives inside it. */
export interface Usage {
  bytes: number;
  entries: number;
  objects: number;
}

export function noUsage(): Usage {
  return { bytes: 0, entries: 0, objects: 0 };
}

/** A ZIP's files without its folders and macOS's extras, counted against the upload's limits. */
export function openArchive(bytes: Uint8Array, usage: Usage): ZipEntry[] {
  return Array.from(zipEntries(bytes), (entry) => {
    checkLimit("archiveEntries", ++usage.entries);
    const read = (): Uint8Array => {
      checkLimit("unpackedBytes", (usage.bytes += entry.size));
      return entry.read();
    };
    return { ...entry, read };
  }).filter(({ path }) => !/(^|\/)(__MACOSX\/|\._)|\/$/.test(path));
}
