import { createReadStream, createWriteStream, existsSync, readdirSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import * as tar from "tar";
import { z } from "zod";
import { codeOf, messageOf, Refusal } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { jsonFile, type JsonFile } from "../json-file.ts";
import { whileThereIsRoom } from "./room.ts";

export const FORMAT = 1;

/** The ending of an archive that is still being written. */
export const UNFINISHED = ".part";

const manifest = z.object({
  format: z.int(),
  made_at: z.iso.datetime(),
  mode: z.string(),
  rows: z.int(),
  files: z.int(),
  secrets: z.object({ jwt: z.string(), cookie: z.string() }),
});

export type Manifest = z.infer<typeof manifest>;

export function manifestFile(folder: string): JsonFile<Manifest> {
  return jsonFile(join(folder, "manifest.json"), manifest);
}

/** gzip ends with the length and a checksum of all that it holds. */
function readThrough(archive: string): Promise<void> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  return pipeline(createReadStream(archive), createGunzip(), nowhere, { signal: stopping });
}

/** The archive gets its name only once it is on the disk and has been read back. */
export async function pack(folder: string, archive: string): Promise<void> {
  const draft = archive + UNFINISHED;
  try {
    await pipeline(
      tar.create({ cwd: folder, portable: true, strict: true }, readdirSync(folder)),
      createGzip(),
      whileThereIsRoom(dirname(archive)),
      createWriteStream(draft, { mode: 0o600, flush: true }),
      { signal: stopping },
    );
    await readThrough(draft);
    await rename(draft, archive);
  } finally {
    await rm(draft, { force: true });
  }
}

export interface Archive {
  path: string;
  /** What to call it, if `path` is only a decrypted stand-in. */
  title?: string;
}

export function damaged(title: string, cause: unknown): Refusal {
  return new Refusal(
    `${title} is damaged, or is not a backup of this shop (${messageOf(cause)}). Try an earlier one.`,
    { cause },
  );
}

export function requireFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Refusal(`There is no file ${path}.`);
  }
}

/** Refuses an archive that is not whole before anything is written. */
export async function requireWhole({ path, title = path }: Archive): Promise<void> {
  requireFile(path);
  await readThrough(path).catch((cause: unknown) => {
    if (codeOf(cause)?.startsWith("Z_")) throw damaged(title, cause);
    throw new Refusal(`${title} cannot be read: ${messageOf(cause)}.`, { cause });
  });
}

/** Without `withFiles`, the uploads are counted and not written. */
export async function unpack(
  { path, title = path }: Archive,
  folder: string,
  { withFiles }: { withFiles: boolean },
): Promise<Manifest> {
  let files = 0;
  try {
    await tar.extract({
      file: path,
      cwd: folder,
      strict: true,
      preserveOwner: false,
      maxDecompressionRatio: Infinity,
      filter(name) {
        const isUpload = /^(\.\/)?uploads\/.*[^/]$/s.test(name);
        if (isUpload) files++;
        return withFiles || !isUpload;
      },
    });
  } catch (cause) {
    throw codeOf(cause)?.startsWith("TAR_") ? damaged(title, cause) : cause;
  }
  const missing = ["manifest.json", "schema.json", "rows.ndjson"].find(
    (name) => !existsSync(join(folder, name)),
  );
  const found = missing ? null : manifestFile(folder).read();
  if (!found) throw damaged(title, `it has no ${missing}`);
  if (found.format > FORMAT) {
    throw new Refusal(`${title} was made by a later release. Update the shop first.`);
  }
  if (files !== found.files) throw damaged(title, `it holds ${files} of its ${found.files} files`);
  return found;
}
