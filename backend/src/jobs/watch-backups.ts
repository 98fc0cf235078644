import { localDate } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readBackupTrouble } from "../queries/backups";
import { announce } from "../runtime/announcements";
import { addMessage } from "../workflows/outbox/outbox-rows";

/** Tells the owner once a day, for as long as backups are failing. */
export default async function watchBackupsJob(container: MedusaContainer): Promise<void> {
  const trouble = await readBackupTrouble(container);
  if (!trouble) return;
  await addMessage(container, {
    key: `backups_failing:${localDate(new Date())}`,
    reference: null,
    channel: "email",
    audience: "owner",
    news: { kind: "backups_failing", trouble },
  });
  await announce(container, "outbox");
}

export const config = { name: "watch-backups", schedule: "30 * * * *" };
