import { KEPT_DAYS } from "@lbl/domain/platform/keeping";
import { DAY_MS } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { generated } from "../../medusa/generated-methods";
import { poolOf } from "../../runtime/database";

/** Medusa's notes go so many at a time, to bound the memory. */
const AT_ONCE = 1000;

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

async function forgetNotifications(container: MedusaContainer): Promise<void> {
  const notifications = container.resolve(Modules.NOTIFICATION);
  const created_at = { $lt: daysAgo(KEPT_DAYS.messageBody).toISOString() };
  for (;;) {
    const old = await notifications.listNotifications(
      { created_at },
      { select: ["id"], take: AT_ONCE },
    );
    if (old.length === 0) return;
    await generated(notifications).deleteNotifications(old.map(({ id }) => id));
  }
}

/** One that is still owed, or has failed, waits for the owner whatever its age. */
export async function forgetOldMessages(container: MedusaContainer): Promise<void> {
  const settled = (days: number) =>
    poolOf(container)("outbox_message")
      .whereNotIn("state", ["queued", "failed"])
      .where("created_at", "<", daysAgo(days));
  await settled(KEPT_DAYS.message).delete();
  await settled(KEPT_DAYS.messageBody)
    .whereRaw("coalesce(text, html) is not null")
    .update({ text: null, html: null });
  await forgetNotifications(container);
}
