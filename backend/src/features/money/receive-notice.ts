import type { MedusaContainer } from "@medusajs/framework/types";
import type { Notice } from "../../clients/payfast/notice";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";

async function storeNotice(
  container: MedusaContainer,
  { complete, ...notice }: Notice,
): Promise<void> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const [known] = await shopOrders.listPayfastNotices({ id: notice.id });
  const due = { state: "received", next_attempt_at: new Date() } as const;
  if (!known) {
    await shopOrders.createPayfastNotices({
      ...notice,
      ...due,
      state: complete ? "received" : "noted",
    });
  } else if (known.state === "held") {
    // Having dismissed a stranger's copy must not hide what PayFast says about this one.
    await shopOrders.updatePayfastNotices({ ...notice, ...due, dismissed_at: null });
  } else if (known.state === "invalid" || known.state === "received") {
    // PayFast sending it again is a reason to ask about it again.
    await shopOrders.updatePayfastNotices({ id: notice.id, ...due });
  }
}

/** Under the lock, so that an order is never expired or cancelled by its buyer with a notice unseen. */
export async function receiveNotice(container: MedusaContainer, notice: Notice): Promise<void> {
  await withShopLock(() => storeNotice(container, notice));
  await announce(container, "order", [notice.reference]);
  await announce(container, "payfast_notice");
}
