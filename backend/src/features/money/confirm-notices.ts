import { logger } from "@medusajs/framework/logger";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { type PayfastAccount, payfastAccount } from "../../clients/payfast/account";
import { validateNotice } from "../../clients/payfast/api";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import type { PayfastNotice } from "../../modules/shop-order/models/payfast-notice";
import { announce } from "../../runtime/announcements";
import { asError } from "../../runtime/logging";
import { changeOrder } from "../order/change-order";
import { lookUpOrder } from "../order/orders";

type StoredNotice = InferTypeOf<typeof PayfastNotice>;

const AT_ONCE = 10;
const LONGEST_WAIT_SECONDS = 600;

/** Asks PayFast, then writes the receipt. The amount is recorded as it is; the ledger judges it. */
async function confirm(
  container: MedusaContainer,
  account: PayfastAccount,
  { body, reference, payment_id, cents, fee_cents }: StoredNotice,
): Promise<StoredNotice["state"]> {
  if (!(await validateNotice(account, body))) return "invalid";
  if (!(await lookUpOrder(container, reference))) return "unmatched";
  const receipt = { source: "payfast", source_id: payment_id, cents, fee_cents } as const;
  await changeOrder(container, reference, { type: "recordReceipt", ...receipt });
  return "recorded";
}

async function attempt(
  container: MedusaContainer,
  account: PayfastAccount,
  notice: StoredNotice,
): Promise<void> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const { id, attempts } = notice;
  try {
    await shopOrders.updatePayfastNotices({ id, state: await confirm(container, account, notice) });
  } catch (error) {
    logger.warn(
      `PayFast payment ${notice.payment_id} is not confirmed yet: ${asError(error).message}`,
    );
    const wait = Math.min(2 ** attempts, LONGEST_WAIT_SECONDS) * 1000;
    await shopOrders.updatePayfastNotices({
      id,
      attempts: attempts + 1,
      next_attempt_at: new Date(Date.now() + wait),
    });
  }
  await announce(container, "order", [notice.reference]);
}

/** Notices that PayFast is being asked about, so that one slow answer holds up no other. */
const asking = new Set<string>();

/** It never gives up. Two processes may take the same notice: a payment id makes one receipt. */
export async function confirmNotices(container: MedusaContainer): Promise<void> {
  const account = payfastAccount();
  if (!account || asking.size >= AT_ONCE) return;
  const due = await container
    .resolve(SHOP_ORDER_MODULE)
    .listPayfastNotices(
      { id: { $nin: [...asking] }, state: "received", next_attempt_at: { $lte: new Date() } },
      { order: { next_attempt_at: "ASC" }, take: AT_ONCE },
    );
  for (const notice of due) {
    asking.add(notice.id);
    void attempt(container, account, notice)
      .catch((error: unknown) =>
        logger.error("A PayFast notice will be tried again", asError(error)),
      )
      .finally(() => asking.delete(notice.id));
  }
}
