import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, Refusal, say } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { secretsOf } from "../data-folder.ts";
import { withConnection } from "../database/connection.ts";
import type { OpenShop } from "../database/shop-database.ts";
import { inTurn } from "../database/turns.ts";
import { filesUnder } from "../storage/folder.ts";
import { openStorage, type Storage } from "../storage/storage.ts";
import { FORMAT, manifestFile, pack, UNFINISHED } from "./archive.ts";
import { dumpDatabase } from "./dump.ts";
import { changeBackupRecord, readBackupRecord, recordFailure } from "./record.ts";
import { archiveName, expiredArchives, type Occasion } from "./retention.ts";
import { databaseBytes, megabytes, NoRoom, requireRoom } from "./room.ts";
import { inWorkFolder } from "./work-folder.ts";

export const workFolderOf = ({ settings }: OpenShop): string =>
  join(settings.DATA_DIR, "backup-work");

async function gatherFiles(storage: Storage, folder: string): Promise<void> {
  for (const { key, bytes } of await storage.list()) {
    stopping.throwIfAborted();
    const copy = join(folder, key);
    if (statSync(copy, { throwIfNoEntry: false })?.size === bytes) continue;
    requireRoom({ folder, bytes });
    await storage.get(key, copy);
  }
}

/** As if nothing could be compressed. Files on the disk are linked to, and those in S3 fetched. */
async function requireRoomFor(shop: OpenShop, storage: Storage, archive: string): Promise<void> {
  const rows = await withConnection(shop.databaseUrl, databaseBytes);
  const files = (await storage.list()).reduce((sum, { bytes }) => sum + bytes, 0);
  requireRoom(
    { folder: dirname(archive), bytes: rows + files },
    { folder: shop.settings.DATA_DIR, bytes: rows + (shop.settings.S3_BUCKET ? files : 0) },
  );
}

/**
 * Files are gathered before the database's instant and again after it, so each one that a row
 * names is there, whether it was added just before that instant or deleted just after.
 */
async function writeArchive(shop: OpenShop, archive: string, occasion: Occasion): Promise<void> {
  const { settings, folder, databaseUrl } = shop;
  await inWorkFolder(workFolderOf(shop), async (work) => {
    const storage = await openStorage(settings);
    // The shop cannot start without that one, so it is tried, and stops only if the disk does fill.
    if (occasion !== "before-migration") await requireRoomFor(shop, storage, archive);
    const uploads = join(work, "uploads");
    mkdirSync(uploads);
    await gatherFiles(storage, uploads);
    const made_at = new Date().toISOString();
    const rows = await withConnection(databaseUrl, (database) =>
      dumpDatabase(database, work, () => gatherFiles(storage, uploads)),
    );
    const { jwt, cookie } = secretsOf(folder, settings);
    const files = filesUnder(uploads).length;
    const secrets = { jwt, cookie };
    manifestFile(work).write({ format: FORMAT, made_at, mode: modeOf(shop), rows, files, secrets });
    await pack(work, archive);
  });
  say(`Backed up to ${archive} (${megabytes(statSync(archive).size)}).`);
}

function modeOf({ folder, settings }: OpenShop): string {
  return folder.origin.read()?.mode ?? settings.SHOP_MODE;
}

/** Old ones go once there is a new one, or when it is they that leave no room for it. */
async function addToBackups(shop: OpenShop, occasion: Occasion): Promise<void> {
  const { BACKUP_DIR, BACKUP_KEEP_DAYS } = shop.settings;
  const [mode, now] = [modeOf(shop), new Date()];
  const name = archiveName(mode, now, occasion);
  const remove = (old: string): void => rmSync(join(BACKUP_DIR, old), { force: true });
  const removeExpired = (): void =>
    expiredArchives(readdirSync(BACKUP_DIR), mode, BACKUP_KEEP_DAYS, now).forEach(remove);
  mkdirSync(BACKUP_DIR, { recursive: true, mode: 0o700 });
  readdirSync(BACKUP_DIR)
    .filter((old) => old.startsWith(`lbl-shop-${mode}-`) && old.endsWith(UNFINISHED))
    .forEach(remove);
  // Before the dump, so that a shop restored from this very backup has it.
  if (!(await readBackupRecord(shop.databaseUrl)).shop_id) {
    await changeBackupRecord(shop.databaseUrl, { shop_id: randomBytes(4).toString("hex") });
  }
  await writeArchive(shop, join(BACKUP_DIR, name), occasion).catch((error: unknown) => {
    if (!(error instanceof NoRoom)) throw error;
    removeExpired();
    return writeArchive(shop, join(BACKUP_DIR, name), occasion);
  });
  await changeBackupRecord(shop.databaseUrl, { made_at: now.toISOString(), name, failure: null });
  removeExpired();
}

function reasonOf(cause: unknown, place: string): string {
  if (cause instanceof Refusal) return cause.message;
  return `It could not be made in ${place}: ${messageOf(cause)}.`;
}

/** Backs up to BACKUP_DIR, and records how it went. The caller has the turn for backups. */
export async function backUp(shop: OpenShop, occasion: Occasion): Promise<void> {
  await addToBackups(shop, occasion).catch(async (cause: unknown) => {
    const reason = reasonOf(cause, shop.settings.BACKUP_DIR);
    await recordFailure(shop.databaseUrl, reason, (failure) => ({ failure }));
    throw new Refusal(`The backup failed. ${reason}`, { cause });
  });
}

/** A copy for the owner to take away. It says nothing about how the nightly ones are going. */
export async function backUpTo(shop: OpenShop, path: string): Promise<void> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const archive = isFolder ? join(path, archiveName(modeOf(shop), new Date(), "manual")) : path;
  if (existsSync(archive)) throw new Refusal(`${archive} exists already. Name another file.`);
  await inTurn(shop.databaseUrl, "backup", () => writeArchive(shop, archive, "manual")).catch(
    (cause: unknown) => {
      throw new Refusal(`The backup failed. ${reasonOf(cause, archive)}`, { cause });
    },
  );
}
