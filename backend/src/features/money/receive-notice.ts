import type { MedusaContainer } from "@medusajs/framework/types";
import type { Notice } from "../../clients/payfast/notice";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";

/**
 * PayFast sending one again is a reason to ask about it again. Having dismissed a stranger's copy
 * must not hide what PayFast says about this one.
 */
const STORE = `
  insert into payfast_notice as known (id, reference, payment_id, cents, fee_cents, body, state, next_attempt_at)
  values (:id, :reference, :payment_id, :cents, :fee_cents, :body, :state, :now)
  on conflict (id) do update set state = 'received', next_attempt_at = :now, updated_at = :now,
    dismissed_at = case when known.state <> 'held' then known.dismissed_at end
  where known.state in ('held', 'invalid', 'received')`;

/**
 * It takes no lock, so PayFast is answered at once whatever the shop is doing. An order that expires
 * in this very instant is paid after its cancellation, like one whose notice comes a second later.
 */
export async function receiveNotice(
  container: MedusaContainer,
  { complete, ...notice }: Notice,
): Promise<void> {
  const state = complete ? "received" : "noted";
  await poolOf(container).raw(STORE, { ...notice, state, now: new Date() });
  await announce(container, "order", [notice.reference]);
  await announce(container, "payfast_notice");
}
