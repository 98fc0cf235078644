import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { environment } from "./environment";

/** Longer than any request may take. */
const ABANDONED_AFTER_MS = 60 * 60_000;

/** Not the system's temporary folder, which is often in memory. */
async function scratchFolder(): Promise<string> {
  const folder = join(environment().DATA_DIR, "scratch");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** Lends `work` a path to write a big file to, and removes the file afterwards. */
export async function withScratchFile<Result>(
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  // The job runs in the worker, which may have another folder.
  await sweepScratch();
  const path = join(await scratchFolder(), randomUUID());
  try {
    return await work(path);
  } finally {
    await rm(path, { force: true });
  }
}

/** Removes what a crash left behind. */
export async function sweepScratch(): Promise<void> {
  const folder = await scratchFolder();
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const changed = (await stat(path).catch(() => null))?.mtimeMs ?? Infinity;
    if (changed < Date.now() - ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}
