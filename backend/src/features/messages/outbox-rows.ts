import type { HeldNoticeNews } from "@lbl/domain/messages/held-notice";
import type { InboxNews } from "@lbl/domain/messages/inbox";
import { type MessageState, type Remedy, secondsUntilRetry } from "@lbl/domain/messages/outbox";
import type { OwnerAlert } from "@lbl/domain/messages/owner-alert";
import type { WhatsappReply } from "@lbl/domain/messages/whatsapp-update";
import type { OrderNews } from "@lbl/domain/order/change";
import type { QuoteNews } from "@lbl/domain/quote/news";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, generateEntityId } from "@medusajs/framework/utils";
import type { OutboxMessage } from "../../modules/shop-order/models/outbox-message";

/**
 * The worker, the owner and Meta all change these rows at once. Medusa's own update reads and then
 * writes, so these are single statements instead.
 */

type Stored = InferTypeOf<typeof OutboxMessage>;

export type OutboxRow = Omit<Stored, "news"> & {
  news: OrderNews | OwnerAlert | WhatsappReply | QuoteNews | InboxNews | HeldNoticeNews;
};

const table = (container: MedusaContainer) =>
  container.resolve(ContainerRegistrationKeys.PG_CONNECTION)("outbox_message");

type Where = Partial<Pick<Stored, "id" | "key" | "external_id">>;

const matching = (container: MedusaContainer, where: Where, from: readonly MessageState[]) =>
  table(container)
    .where(where)
    .whereIn("state", [...from]);

/** Changes the rows that match and are in one of the states `from`. Gives how many there were. */
export async function moveMessages(
  container: MedusaContainer,
  where: Where,
  from: readonly MessageState[],
  change: Partial<Stored>,
): Promise<number> {
  return matching(container, where, from).update({ ...change, updated_at: new Date() });
}

/** The same for news of one try, which is ignored once that try is known to have failed. */
export async function moveUnlessFailed(
  container: MedusaContainer,
  where: Where,
  from: readonly MessageState[],
  change: Partial<Stored> & { external_id: string | null },
): Promise<number> {
  return matching(container, where, from)
    .whereRaw("(? = any(failed_ids)) is not true", [change.external_id])
    .update({ ...change, updated_at: new Date() });
}

/** The change that one more failed try makes: it waits for the next, or has failed for good. */
export function afterFailure(
  row: Pick<Stored, "channel" | "attempts">,
  { remedy, reason }: { remedy: Remedy; reason: string },
): Pick<Stored, "attempts" | "error" | "state" | "send_after"> {
  const attempts = row.attempts + 1;
  const wait = secondsUntilRetry(row.channel, remedy, attempts);
  return {
    attempts,
    error: reason,
    state: wait === null ? "failed" : "queued",
    send_after: new Date(Date.now() + (wait ?? 0) * 1000),
  };
}

/** Does nothing if the key is known. */
export async function addMessage(
  container: MedusaContainer,
  row: Pick<OutboxRow, "key" | "reference" | "channel" | "audience" | "news"> & Partial<OutboxRow>,
): Promise<void> {
  await table(container)
    .insert({ id: generateEntityId(undefined, "msg"), send_after: new Date(), ...row })
    .onConflict()
    .ignore();
}
