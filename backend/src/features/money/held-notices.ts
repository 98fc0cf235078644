import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import type { PayfastAccount } from "../../clients/payfast/account";
import { type Notice, readNotice } from "../../clients/payfast/notice";
import { enqueue } from "../../modules/outbox/queue";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";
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
 * before. A repeat changes nothing.
 */
export async function holdNotice(
  container: MedusaContainer,
  account: PayfastAccount,
  { sender, body }: { sender: string; body: string },
): Promise<void> {
  const signed = signedNotice(body, account);
  if (!signed) return;
  const { complete, ...notice } = signed;
  if (!complete) return;
  const { id, reference } = notice;
  const isNew = await poolOf(container).transaction(async (transaction) => {
    const held = { ...notice, sender, state: "held", next_attempt_at: new Date() };
    const stored = await transaction("payfast_notice").insert(held, "id").onConflict("id").ignore();
    if (stored.length === 0) return false;
    const news = { kind: "notice_held", notice_id: id } as const;
    await enqueue(transaction, [
      { key: `notice_held:${id}`, reference, channel: "email", audience: "owner", news },
    ]);
    return true;
  });
  if (isNew) await announce(container, "order", [reference]);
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
