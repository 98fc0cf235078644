import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { backupTrouble, type BackupRecord } from "../../../domain/src/platform/backups.ts";
import { formatDateTime } from "../../../domain/src/values/calendar.ts";
import { messageOf } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import { openStorage } from "../storage/storage.ts";
import { fine, problem, warning, type Finding } from "./finding.ts";

const LOW_BYTES = 1e9;

/** A folder that is still to be made is judged by the one that it will be made in. */
function nearestExisting(path: string): string {
  return fs.existsSync(path) ? path : nearestExisting(dirname(path));
}

function checkFolder(setting: string, path: string): Finding {
  const existing = nearestExisting(path);
  try {
    fs.rmdirSync(fs.mkdtempSync(join(existing, ".doctor-")));
  } catch (error) {
    return problem(`Set ${setting} to a folder that this user can write to: ${messageOf(error)}.`);
  }
  const { bavail, bsize } = fs.statfsSync(existing);
  const room = `${path} has ${((bavail * bsize) / 1e9).toFixed(1)} GB free.`;
  return bavail * bsize < LOW_BYTES ? warning(`${room} Make room on its disk.`) : fine(room);
}

async function checkBucket(settings: Settings): Promise<Finding> {
  const storage = await openStorage(settings);
  const scratch = fs.mkdtempSync(join(tmpdir(), "lbl-shop-doctor-"));
  const [sent, fetched] = [join(scratch, "sent"), join(scratch, "fetched")];
  const key = `private/doctor-${randomUUID()}`;
  try {
    fs.writeFileSync(sent, key);
    await storage.put(key, sent);
    await storage.get(key, fetched);
    await storage.remove(key);
    // Backups list the bucket, which is a permission of its own.
    await storage.list();
    if (fs.readFileSync(fetched, "utf8") !== key) throw new Error("a file came back changed");
    return fine(`Files can be written to ${storage.title}, read, listed and deleted.`);
  } catch (error) {
    return problem(
      `Check the S3_ settings: ${storage.title} cannot be used (${messageOf(error)}).`,
    );
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

export async function checkStorage(settings: Settings): Promise<Finding[]> {
  const folder = checkFolder("DATA_DIR", settings.DATA_DIR);
  return settings.S3_BUCKET ? [folder, await checkBucket(settings)] : [folder];
}

export function checkBackups({ BACKUP_DIR, DATA_DIR }: Settings, record?: BackupRecord): Finding[] {
  const findings = [checkFolder("BACKUP_DIR", BACKUP_DIR)];
  const diskOf = (path: string): number => fs.statSync(nearestExisting(path)).dev;
  if (diskOf(BACKUP_DIR) === diskOf(DATA_DIR)) {
    findings.push(
      warning(
        "They are on the same disk as the shop, and would be lost with it. Set BACKUP_DIR to another disk, or copy them off this machine every day.",
      ),
    );
  }
  if (!record) return findings;
  const trouble = backupTrouble(record, new Date());
  if (trouble) return [...findings, problem(`${trouble} Try lbl-shop backup.`)];
  const last = record.made_at
    ? fine(`The last one is from ${formatDateTime(record.made_at)}.`)
    : warning("There is none yet. Run lbl-shop backup, or wait for the night's.");
  return [...findings, last];
}
