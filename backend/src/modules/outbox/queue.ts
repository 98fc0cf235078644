import type { MessageState } from "@lbl/domain/messages/outbox";
import type { QueuedMessage } from "@lbl/domain/messages/queued-message";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { generateEntityId } from "@medusajs/framework/utils";
import { announcementOnCommit } from "../../runtime/announcements";

/**
 * The one way into the outbox, and the one way back out. `database` is the transaction of the write
 * that gives cause, whichever module's that is, or the pool where there is none.
 */

/** The record of a chat that the owner opened. The shop has nothing to send. */
type OpenedChat = QueuedMessage & { state: "opened" } & Record<
    "recipient" | "subject" | "text",
    string
  >;

/** One statement, which skips a key that is known, and wakes the senders when it is committed. */
export async function enqueue(
  database: Knex,
  messages: (QueuedMessage | OpenedChat)[],
): Promise<void> {
  if (messages.length === 0) return;
  // Messages leave in the order of their ids, which is random within one millisecond.
  const ids = messages.map(() => generateEntityId(undefined, "msg")).sort();
  const rows = messages.map(({ delay_seconds = 0, ...message }, at) => ({
    ...message,
    id: ids[at],
    send_after: new Date(Date.now() + delay_seconds * 1000),
  }));
  await database("outbox_message")
    .insert(rows)
    .onConflict()
    .ignore()
    .returning(announcementOnCommit(database, "outbox"));
}

/** What has left stays as it is. So does what has failed, unless `from` says otherwise. */
export async function withdraw(
  database: Knex,
  column: "id" | "key" | "audience",
  values: string[],
  from: MessageState[] = ["queued"],
): Promise<void> {
  if (values.length === 0) return;
  await database("outbox_message")
    .whereIn(column, values)
    .whereIn("state", from)
    .whereNull("deleted_at")
    .update({ state: "withdrawn", updated_at: new Date() });
}
