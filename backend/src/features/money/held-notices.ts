import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import type { PayfastAccount } from "../../clients/payfast/account";
import { type Notice, readNotice } from "../../clients/payfast/notice";
import { enqueue } from "../../modules/outbox/queue";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";
import { withShopLock } from "../../runtime/shop-lock";
import { receiveNotice } from "./receive-notice";

function signedNotice(body: string, account: PayfastAccount): Notice | null {
  try {
    return readNotice(body, account);
  } catch (error) {
    if (error instanceof ShopError) return null;
    throw error;
  }
}

/**
 * Keeps a signed notice from an unknown address for the owner: PayFast has changed its senders
 * before. A repeat changes nothing and takes no lock, so a flood of them holds up no order.
 */
export async function holdNotice(
  container: MedusaContainer,
  account: PayfastAccount,
  { sender, body }: { sender: string; body: string },
): Promise<void> {
  const signed = signedNotice(body, account);
  if (!signed) return;
  const { complete, ...notice } = signed;
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const isKnown = async (): Promise<boolean> =>
    (await shopOrders.listPayfastNotices({ id: notice.id })).length > 0;
  if (!complete || (await isKnown())) return;
  await withShopLock(async () => {
    if (await isKnown()) return;
    const { id, reference } = notice;
    const news = { kind: "notice_held", notice_id: id } as const;
    await poolOf(container).transaction(async (transaction) => {
      const held = { ...notice, sender, state: "held", next_attempt_at: new Date() };
      await transaction("payfast_notice").insert(held);
      await enqueue(transaction, [
        { key: `notice_held:${id}`, reference, channel: "email", audience: "owner", news },
      ]);
    });
  });
  await announce(container, "order", [notice.reference]);
}

/** The owner vouches for the sender only. It pays once PayFast confirms it, like any other. */
export async function acceptNotice(container: MedusaContainer, id = ""): Promise<void> {
  const stored = await container.resolve(SHOP_ORDER_MODULE).retrievePayfastNotice(id);
  if (stored.state !== "held") return;
  const { reference, payment_id, cents, fee_cents, body } = stored;
  const notice = { id, reference, payment_id, cents, fee_cents, body, complete: true };
  await receiveNotice(container, notice);
}

/** The orders that may have been paid, for all that the shop can tell. */
export async function referencesOnHold(container: MedusaContainer): Promise<string[]> {
  const notices = await container
    .resolve(SHOP_ORDER_MODULE)
    .listPayfastNotices({ state: "held", dismissed_at: null }, { select: ["reference"] });
  return notices.map(({ reference }) => reference);
}
