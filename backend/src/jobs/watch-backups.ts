import { localDate } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readBackupTrouble } from "../features/platform/backups";
import { enqueue } from "../modules/outbox/queue";
import { poolOf } from "../runtime/database";

/** Tells the owner once a day, for as long as backups are failing. */
export default async function watchBackupsJob(container: MedusaContainer): Promise<void> {
  const trouble = await readBackupTrouble(container);
  if (!trouble) return;
  await enqueue(poolOf(container), [
    {
      key: `backups_failing:${localDate(new Date())}`,
      channel: "email",
      audience: "owner",
      news: { kind: "backups_failing", trouble },
    },
  ]);
}

export const config = { name: "watch-backups", schedule: "30 * * * *" };
