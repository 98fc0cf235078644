import { existsSync, readdirSync, statSync } from "node:fs";
import { copyFile, link, mkdir, rm, stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { Storage } from "./storage.ts";

/** A file that has not changed for this long is no longer being written. */
const SETTLED_MS = 10 * 60_000;

/** Paths relative to the folder, at any depth. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

/** A hard link takes no room, but would grow with a file that is still being written. */
async function duplicate(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  const isSettled = Date.now() - (await stat(from)).mtimeMs > SETTLED_MS;
  await rm(to, { force: true });
  await (isSettled ? link(from, to).catch(() => copyFile(from, to)) : copyFile(from, to));
}

export function folderStorage(folder: string): Storage {
  return {
    title: folder,
    list: async () =>
      filesUnder(folder).flatMap((key) => {
        const stats = statSync(join(folder, key), { throwIfNoEntry: false });
        return stats ? { key, bytes: stats.size } : [];
      }),
    get: (key, toFile) =>
      duplicate(join(folder, key), toFile).catch((error: unknown) => {
        if (existsSync(join(folder, key))) throw error;
      }),
    put: (key, fromFile) => duplicate(fromFile, join(folder, key)),
    remove: (key) => rm(join(folder, key), { force: true }),
  };
}
