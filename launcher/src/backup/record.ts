import {
  BACKUPS_GROUP,
  backupRecordSchema,
  type BackupRecord,
} from "../../../domain/src/platform/backups.ts";
import { stopping } from "../../bootstrap/stop.mjs";
import { withConnection } from "../database/connection.ts";

/** In the database, so that the dashboard sees it whichever machine makes the backups. */
export async function readBackupRecord(databaseUrl: string): Promise<BackupRecord> {
  const { rows } = await withConnection(databaseUrl, (database) =>
    database.query<{ values: unknown }>('select "values" from shop_setting where id = $1', [
      BACKUPS_GROUP,
    ]),
  );
  return backupRecordSchema.parse(rows[0]?.values ?? {});
}

export async function changeBackupRecord(databaseUrl: string, change: BackupRecord): Promise<void> {
  await withConnection(databaseUrl, (database) =>
    database.query(
      `insert into shop_setting (id, "values") values ($1, $2) on conflict (id)
       do update set "values" = shop_setting."values" || excluded."values", updated_at = now()`,
      [BACKUPS_GROUP, change],
    ),
  );
}

/** Being stopped is no failure. `place` says where in the record one goes. */
export async function recordFailure(
  databaseUrl: string,
  reason: string,
  place: (failure: BackupRecord["failure"]) => BackupRecord,
): Promise<void> {
  stopping.throwIfAborted();
  const change = place({ at: new Date().toISOString(), reason });
  // With the database gone this fails too, and the work soon counts as overdue instead.
  await changeBackupRecord(databaseUrl, change).catch(() => undefined);
}
