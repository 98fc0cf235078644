import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { announce } from "../../runtime/announcements";

/** Takes a notice off the owner's list. It is kept, and one that is unconfirmed is still retried. */
export async function dismissNotice(container: MedusaContainer, id: string): Promise<void> {
  const notice = await container
    .resolve(SHOP_ORDER_MODULE)
    .updatePayfastNotices({ id, dismissed_at: new Date() });
  await announce(container, "order", [notice.reference]);
}
