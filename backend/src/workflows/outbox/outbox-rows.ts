import type { MessageState } from "@lbl/domain/messages/outbox";
import type { WhatsappReply } from "@lbl/domain/messages/whatsapp-update";
import type { OrderNews } from "@lbl/domain/order/change";
import type { OwnerAlert } from "@lbl/domain/owner-alert";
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
  news: OrderNews | OwnerAlert | WhatsappReply | QuoteNews;
};

const table = (container: MedusaContainer) =>
  container.resolve(ContainerRegistrationKeys.PG_CONNECTION)("outbox_message");

/** Changes the rows that match and are in one of the states `from`. Gives how many there were. */
export async function moveMessages(
  container: MedusaContainer,
  where: Partial<Pick<Stored, "id" | "key" | "external_id">>,
  from: readonly MessageState[],
  change: Partial<Stored>,
): Promise<number> {
  return table(container)
    .where(where)
    .whereIn("state", [...from])
    .update({ ...change, updated_at: new Date() });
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
