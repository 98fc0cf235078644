import { BEFORE_TELLING } from "@lbl/domain/messages/outbox";
import type { Message, MessageList, MessageListQuery } from "@lbl/domain/messages/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { OUTBOX_MODULE } from "../../modules/outbox";
import type { OutboxMessage } from "../../modules/outbox/models/outbox-message";
import { environment } from "../../runtime/environment";

/** An alert repeats what the dashboard shows, so its failure leaves nothing to sort out. */
const NO_ALERTS = { channel: { $ne: "push" } };

/** By age too, since a slow server makes each failure take long. */
function inTrouble(): object {
  const longAgo = new Date(Date.now() - BEFORE_TELLING.minutes * 60_000);
  return {
    $or: [
      { state: "failed" },
      { state: "queued", attempts: { $gte: BEFORE_TELLING.failures } },
      { state: "queued", attempts: { $gt: 0 }, created_at: { $lt: longAgo } },
    ],
  };
}

function toMessage(row: InferTypeOf<typeof OutboxMessage>): Message {
  const { id, reference, channel, audience, state, recipient, subject, error } = row;
  const timestamp = row.created_at.toISOString();
  return { id, reference, channel, audience, state, recipient, subject, error, timestamp };
}

export async function listMessages(
  container: MedusaContainer,
  { troubled, limit, offset, ...columns }: MessageListQuery,
): Promise<MessageList> {
  const [rows, count] = await container
    .resolve(OUTBOX_MODULE)
    .listAndCountOutboxMessages(
      { ...NO_ALERTS, ...columns, ...(troubled ? inTrouble() : { state: { $ne: "withdrawn" } }) },
      { order: { created_at: "DESC", id: "DESC" }, take: limit, skip: offset },
    );
  const sends_email = environment().SMTP_URL !== undefined;
  return { messages: rows.map(toMessage), count, limit, offset, sends_email };
}

/** The messages that have failed or keep failing: all of them, or only `id`. */
export async function listTroubled(
  container: MedusaContainer,
  id?: string,
): Promise<Pick<InferTypeOf<typeof OutboxMessage>, "id" | "channel" | "created_at">[]> {
  return container
    .resolve(OUTBOX_MODULE)
    .listOutboxMessages(
      { ...NO_ALERTS, ...inTrouble(), ...(id === undefined ? {} : { id }) },
      { select: ["id", "channel", "created_at"] },
    );
}

export async function readMessage(
  container: MedusaContainer,
  id = "",
): Promise<Message & Record<"text" | "html", string | null>> {
  const [row] = await container.resolve(OUTBOX_MODULE).listOutboxMessages({ id });
  if (!row) throw new ShopError("not_found", "There is no such message.");
  return { ...toMessage(row), text: row.text, html: row.html };
}
