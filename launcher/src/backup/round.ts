import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  describeCheck,
  isBackupDue,
  isCheckDue,
  isCopyDue,
  type BackupRecord,
} from "../../../domain/src/platform/backups.ts";
import { messageOf, Refusal, say } from "../../bootstrap/report.mjs";
import { withConnection } from "../database/connection.ts";
import type { OpenShop } from "../database/shop-database.ts";
import { inTurn } from "../database/turns.ts";
import { checkBackup, countOrders, dropScratch, type Candidate } from "./check.ts";
import { backUp } from "./make-backup.ts";
import { folderOf, openOffSite, sendCopy } from "./off-site.ts";
import { changeBackupRecord, readBackupRecord, recordFailure } from "./record.ts";

/** A `nightly` round does only what is due. The others always back up, and `checked` also checks. */
export type Round = "nightly" | "manual" | "checked";

const sentenceOf = (cause: unknown): string =>
  cause instanceof Refusal ? cause.message : `It ended with an error: ${messageOf(cause)}.`;

/** The last backup, unless it has been deleted or is on another worker's machine. */
function lastArchive({ settings }: OpenShop, { name }: BackupRecord): string | null {
  const path = name && join(settings.BACKUP_DIR, name);
  return path && existsSync(path) ? path : null;
}

/** Gives the copy, or null if there is no bucket or it failed, which is added to `failures`. */
async function copyOffSite(
  { settings, databaseUrl }: OpenShop,
  archive: string,
  failures: string[],
): Promise<Candidate["sent"]> {
  const offSite = openOffSite(settings);
  if (!offSite) return null;
  const record = await readBackupRecord(databaseUrl);
  try {
    const copy = await sendCopy(offSite, archive, folderOf(settings, record.shop_id ?? ""));
    await changeBackupRecord(databaseUrl, { copy: { made_at: record.made_at } });
    return { offSite, copy };
  } catch (cause) {
    const reason = sentenceOf(cause);
    await recordFailure(databaseUrl, reason, (failure) => ({ copy: { ...record.copy, failure } }));
    failures.push(`The off-site copy failed. ${reason}`);
    return null;
  }
}

async function runCheck(shop: OpenShop, candidate: Candidate, failures: string[]): Promise<void> {
  const { databaseUrl } = shop;
  const now = new Date().toISOString();
  const { made_at = now, check: last } = await readBackupRecord(databaseUrl);
  // If this process is killed, only `since` shows that a check was begun.
  const check = { since: now, ...last };
  await changeBackupRecord(databaseUrl, { check });
  try {
    const found = await checkBackup(shop, candidate);
    await changeBackupRecord(databaseUrl, { check: { made_at, found } });
    say(describeCheck({ ...found, made_at }));
  } catch (cause) {
    const reason = sentenceOf(cause);
    await recordFailure(databaseUrl, reason, (failure) => ({ check: { ...check, failure } }));
    failures.push(`The check failed. ${reason}`);
  }
}

/** Backs up, copies off-site and checks. A step that fails leaves those before it counted as done. */
export function runRound(shop: OpenShop, round: Round): Promise<void> {
  const { databaseUrl } = shop;
  return inTurn(databaseUrl, "backup", async () => {
    // If this fails, the check will say so, and the backup must not wait for it.
    await dropScratch(databaseUrl).catch(() => undefined);
    // Read only now: another worker may have done it all while this one waited.
    const [record, now] = [await readBackupRecord(databaseUrl), new Date()];
    const isCopyOwed = isCopyDue(record, now);
    const isNewNeeded =
      round !== "nightly" ||
      isBackupDue(record, now) ||
      (isCopyOwed && !record.failure && !lastArchive(shop, record));
    if (!isNewNeeded && !isCopyOwed) return;

    const isChecked =
      round === "checked" || (round === "nightly" && isNewNeeded && isCheckDue(record, now));
    // A database too broken to count in is for the backup to report.
    const orders = await withConnection(databaseUrl, countOrders).catch(() => 0);
    if (isNewNeeded) await backUp(shop, round === "nightly" ? "nightly" : "manual");
    const archive = lastArchive(shop, await readBackupRecord(databaseUrl));
    if (!archive) return;

    const failures: string[] = [];
    const sent = await copyOffSite(shop, archive, failures);
    if (isChecked) await runCheck(shop, { archive, sent, orders }, failures);
    if (failures.length > 0) throw new Refusal(failures.join("\n"));
  });
}
