import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isBackupDue, isCopyDue } from "../../../domain/src/platform/backups.ts";
import { attempt } from "../../bootstrap/child.mjs";
import { ROOT } from "../../bootstrap/paths.mjs";
import { messageOf } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import type { Settings } from "../settings.ts";
import { changeBackupRecord, readBackupRecord } from "./record.ts";

const LOOK_EVERY_MS = 10 * 60_000;

async function backUpIfDue(settings: Settings, databaseUrl: string): Promise<void> {
  const now = new Date();
  const { since, copy } = await readBackupRecord(databaseUrl);
  if (!since) await changeBackupRecord(databaseUrl, { since: now.toISOString() });
  if (Boolean(copy) !== Boolean(settings.BACKUP_S3_BUCKET)) {
    await changeBackupRecord(databaseUrl, { copy: copy ? null : { since: now.toISOString() } });
  }
  const record = await readBackupRecord(databaseUrl);
  if (!isBackupDue(record, now) && !isCopyDue(record, now)) return;
  // In a process of its own, so that the launcher does not keep its memory.
  const command = [join(ROOT, "launcher/bin/lbl-shop.mjs"), "backup", "--nightly"];
  await attempt(process.execPath, command, {
    cwd: process.cwd(),
    env: settings.variables,
    stdio: ["ignore", "inherit", "inherit"],
  });
}

/** Runs until the launcher stops, and never fails. */
export async function backUpNightly(settings: Settings, databaseUrl: string): Promise<void> {
  while (!stopping.aborted) {
    await backUpIfDue(settings, databaseUrl).catch((error: unknown) => {
      if (!stopping.aborted) console.error(`Could not see to the backup: ${messageOf(error)}.`);
    });
    await sleep(LOOK_EVERY_MS, undefined, { signal: stopping }).catch(() => undefined);
  }
}
