import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { generated } from "../../medusa/generated-methods";
import { findExports } from "../books/exports";

/**
 * Medusa would keep its exports for ever, and they may list every buyer. A file goes before its
 * notification, so a failure leaves it to be found the next time.
 */
export async function eraseExports(container: MedusaContainer, olderThanHours = 0): Promise<void> {
  const notifications = generated(container.resolve(Modules.NOTIFICATION));
  for (const { notification_id, file_key } of await findExports(container, olderThanHours)) {
    await container.resolve(Modules.FILE).deleteFiles(file_key);
    await notifications.deleteNotifications([notification_id]);
  }
}
