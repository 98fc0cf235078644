import { type MessageState, type Remedy, secondsUntilRetry } from "@lbl/domain/messages/outbox";
import type { News } from "@lbl/domain/messages/queued-message";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import type { OutboxMessage } from "../../modules/outbox/models/outbox-message";
import { poolOf } from "../../runtime/database";

/**
 * The worker, the owner and Meta all change these rows at once. Medusa's own update reads and then
 * writes, so these are single statements instead.
 */

type Stored = InferTypeOf<typeof OutboxMessage>;

export type OutboxRow = Omit<Stored, "news"> & { news: News };

type Where = Partial<Pick<Stored, "id" | "key" | "external_id">>;

const matching = (container: MedusaContainer, where: Where, from: readonly MessageState[]) =>
  poolOf(container)("outbox_message")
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
