import { localDate } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readBackups } from "../features/platform/backups";
import { enqueue } from "../modules/outbox/queue";
import { poolOf } from "../runtime/database";

/** Tells the owner once a day, for as long as backups are failing. */
export default async function watchBackupsJob(container: MedusaContainer): Promise<void> {
  const { troubles } = await readBackups(container);
  const [gravest] = troubles;
  if (!gravest) return;
  const trouble = troubles.map(({ detail }) => detail).join(" ");
  await enqueue(poolOf(container), [
    {
      key: `backups_failing:${gravest.step}:${localDate(new Date())}`,
      channel: "email",
      audience: "owner",
      news: { kind: "backups_failing", title: gravest.title, trouble },
    },
  ]);
}

export const config = { name: "watch-backups", schedule: "30 * * * *" };
