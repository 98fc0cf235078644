import { localDate } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { addMessage } from "../features/messages/outbox-rows";
import { readBackupTrouble } from "../features/platform/backups";
import { announce } from "../runtime/announcements";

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
