import { createReadStream, existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { formatDateTime } from "../../../domain/src/values/calendar.ts";
import { messageOf, Refusal, say } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import {
  requireFile,
  requireWhole,
  unpack,
  type Archive,
  type Manifest,
} from "../backup/archive.ts";
import { loadDatabase } from "../backup/dump.ts";
import { decrypt, ENCRYPTED } from "../backup/encryption.ts";
import {
  chooseCopy,
  fetchCopy,
  listCopies,
  openOffSite,
  type OffSite,
} from "../backup/off-site.ts";
import { megabytes } from "../backup/room.ts";
import { hasTables } from "../backup/schema.ts";
import { inWorkFolder } from "../backup/work-folder.ts";
import { dataFolder, lockDataFolder, secretsOf, type DataFolder } from "../data-folder.ts";
import { withConnection } from "../database/connection.ts";
import { withDatabase } from "../database/database.ts";
import { readSettings, type Settings } from "../settings.ts";
import { filesUnder } from "../storage/folder.ts";
import { openStorage, type Storage } from "../storage/storage.ts";

function occupied(what: string, remedy: string): Refusal {
  return new Refusal(`${what}, and a restore never overwrites. ${remedy}.`);
}

/** What a restore that was cut short left behind is its own, and may be replaced. */
async function requireEmpty(settings: Settings, storage: Storage): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings;
  const folder = dataFolder(DATA_DIR);
  const isRetry = existsSync(folder.restoring);
  if (!isRetry && [folder.cluster, folder.secrets.path].some((path) => existsSync(path))) {
    throw occupied(`${DATA_DIR} holds a shop`, "Move it aside, or set another DATA_DIR");
  }
  if (
    DATABASE_URL &&
    (await withDatabase(settings, folder, (url) => withConnection(url, hasTables)))
  ) {
    throw occupied("The database of DATABASE_URL has tables", "Name an empty database");
  }
  if (!isRetry && (await storage.list()).length > 0) {
    throw occupied(`There are files in ${storage.title}`, "Name an empty place for them");
  }
}

async function fill(
  settings: Settings,
  folder: DataFolder,
  storage: Storage,
  work: string,
  manifest: Manifest,
): Promise<void> {
  writeFileSync(folder.restoring, "", { flush: true });
  rmSync(folder.cluster, { recursive: true, force: true });
  folder.secrets.write({ ...secretsOf(folder), ...manifest.secrets });
  folder.origin.write({ mode: manifest.mode });
  for (const key of filesUnder(join(work, "uploads"))) {
    stopping.throwIfAborted();
    await storage.put(key, join(work, "uploads", key));
  }
  await withDatabase(settings, folder, async (databaseUrl) => {
    await withConnection(databaseUrl, (database) => loadDatabase(database, work, manifest.rows));
    rmSync(folder.restoring);
  });
}

/**
 * Makes a shop out of a backup, in a data folder, database and bucket that hold none. An encrypted
 * one is first decrypted to the path that `decryptTo` is given.
 */
async function restore(
  settings: Settings,
  title: string,
  decryptTo?: (path: string) => Promise<void>,
): Promise<void> {
  try {
    const storage = await openStorage(settings);
    const { made_at, mode, files } = await lockDataFolder(settings, async (folder) => {
      await requireEmpty(settings, storage);
      return inWorkFolder(join(settings.DATA_DIR, "restore-work"), async (work) => {
        const decrypted = join(work, "decrypted.tar.gz");
        const archive: Archive = { title, path: decryptTo ? decrypted : title };
        await decryptTo?.(decrypted);
        await requireWhole(archive);
        const manifest = await unpack(archive, work, { withFiles: true });
        rmSync(decrypted, { force: true });
        await fill(settings, folder, storage, work, manifest);
        return manifest;
      });
    });
    say(`Restored the ${mode} shop of ${formatDateTime(made_at)}, with ${files} files.`);
    say(`Start it with SHOP_MODE=${mode} and DATA_DIR=${settings.DATA_DIR}.`);
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    throw new Refusal(`${title} could not be restored: ${messageOf(cause)}.`, { cause });
  }
}

export async function restoreFile(path: string): Promise<void> {
  const settings = readSettings();
  const file = resolve(path);
  requireFile(file);
  if (!file.endsWith(ENCRYPTED)) return restore(settings, file);
  const passphrase = settings.BACKUP_PASSPHRASE;
  if (!passphrase) throw new Refusal(`${file} is encrypted. Set BACKUP_PASSPHRASE.`);
  return restore(settings, file, (to) =>
    decrypt(createReadStream(file), to, { title: file, passphrase }),
  );
}

function requireOffSite(settings: Settings): OffSite {
  const offSite = openOffSite(settings);
  if (offSite) return offSite;
  throw new Refusal("Set the BACKUP_S3_ settings and BACKUP_PASSPHRASE, as the shop had them.");
}

export async function restoreOffSite(name: string | undefined): Promise<void> {
  const settings = readSettings();
  const offSite = requireOffSite(settings);
  const copy = chooseCopy(await listCopies(offSite), name);
  await restore(settings, copy.key, (to) => {
    say(`Fetching ${copy.key} (${megabytes(copy.bytes)})…`);
    return fetchCopy(offSite, copy, to);
  });
}

export async function listOffSite(): Promise<void> {
  const offSite = requireOffSite(readSettings());
  const copies = await listCopies(offSite);
  for (const { key, bytes, time } of copies) {
    say(`${formatDateTime(new Date(time).toISOString())}${megabytes(bytes).padStart(12)}  ${key}`);
  }
  if (copies.length === 0) say(`There are no copies in ${offSite.bucket.title}.`);
}
