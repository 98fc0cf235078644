import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isBackupDue } from "../../../domain/src/platform/backups.ts";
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
import { changeBackupRecord, readBackupRecord } from "./record.ts";
import { archiveName, expiredArchives, type Occasion } from "./retention.ts";

async function gatherFiles(storage: Storage, folder: string): Promise<void> {
  for (const { key, bytes } of await storage.list()) {
    stopping.throwIfAborted();
    const copy = join(folder, key);
    if (statSync(copy, { throwIfNoEntry: false })?.size !== bytes) await storage.get(key, copy);
  }
}

/**
 * Files are gathered before the database's instant and again after it, so each one that a row
 * names is there, whether it was added just before that instant or deleted just after.
 */
async function writeArchive(shop: OpenShop, archive: string): Promise<void> {
  const { settings, folder, databaseUrl } = shop;
  const work = join(settings.DATA_DIR, "backup-work");
  const uploads = join(work, "uploads");
  rmSync(work, { recursive: true, force: true });
  mkdirSync(uploads, { recursive: true });
  try {
    const storage = await openStorage(settings);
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
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  const megabytes = Math.max(0.1, statSync(archive).size / 1e6).toFixed(1);
  say(`Backed up to ${archive} (${megabytes} MB).`);
}

function modeOf({ folder, settings }: OpenShop): string {
  return folder.origin.read()?.mode ?? settings.SHOP_MODE;
}

/** Old ones go only once there is a new one. */
async function addToBackups(shop: OpenShop, occasion: Occasion): Promise<void> {
  const { BACKUP_DIR, BACKUP_KEEP_DAYS } = shop.settings;
  const [mode, now] = [modeOf(shop), new Date()];
  const remove = (name: string): void => rmSync(join(BACKUP_DIR, name), { force: true });
  mkdirSync(BACKUP_DIR, { recursive: true, mode: 0o700 });
  readdirSync(BACKUP_DIR)
    .filter((name) => name.startsWith(`lbl-shop-${mode}-`) && name.endsWith(UNFINISHED))
    .forEach(remove);
  await writeArchive(shop, join(BACKUP_DIR, archiveName(mode, now, occasion)));
  await changeBackupRecord(shop.databaseUrl, { made_at: now.toISOString(), failure: null });
  expiredArchives(readdirSync(BACKUP_DIR), mode, BACKUP_KEEP_DAYS, now).forEach(remove);
}

function reasonOf(cause: unknown, place: string): string {
  if (cause instanceof Refusal) return cause.message;
  return `It could not be made in ${place}: ${messageOf(cause)}.`;
}

/** Backs up to BACKUP_DIR, and records how it went for the owner to see. */
export function backUp(shop: OpenShop, occasion: Occasion): Promise<void> {
  const { databaseUrl, settings } = shop;
  return inTurn(databaseUrl, "backup", async () => {
    // Another worker may have made it while this one waited.
    if (occasion === "nightly" && !isBackupDue(await readBackupRecord(databaseUrl), new Date())) {
      return;
    }
    try {
      await addToBackups(shop, occasion);
    } catch (cause) {
      stopping.throwIfAborted();
      const reason = reasonOf(cause, settings.BACKUP_DIR);
      // With the database gone this fails too, and the backup soon counts as overdue instead.
      const failure = { at: new Date().toISOString(), reason };
      await changeBackupRecord(databaseUrl, { failure }).catch(() => undefined);
      throw new Refusal(`The backup failed. ${reason}`, { cause });
    }
  });
}

/** A copy for the owner to take away. It says nothing about how the nightly ones are going. */
export async function backUpTo(shop: OpenShop, path: string): Promise<void> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const archive = isFolder ? join(path, archiveName(modeOf(shop), new Date(), "manual")) : path;
  if (existsSync(archive)) throw new Refusal(`${archive} exists already. Name another file.`);
  await inTurn(shop.databaseUrl, "backup", () => writeArchive(shop, archive)).catch(
    (cause: unknown) => {
      throw new Refusal(`The backup failed. ${reasonOf(cause, archive)}`, { cause });
    },
  );
}
