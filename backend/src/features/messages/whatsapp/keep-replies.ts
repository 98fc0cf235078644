import { replyAlert } from "@lbl/domain/alert/customer-alerts";
import { INBOX_LIMITS } from "@lbl/domain/messages/inbox";
import type { RepliesDone } from "@lbl/domain/messages/inbox-schemas";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import type { IncomingMessage } from "../../../clients/whatsapp/incoming";
import { alertMessages } from "../../../modules/outbox/alert-message";
import { enqueue } from "../../../modules/outbox/queue";
import { announce } from "../../../runtime/announcements";
import { poolOf, selectRows } from "../../../runtime/database";

/** The outbox's key for the e-mail that passes a reply on. */
export const replyEmailKey = (id: string): string => `whatsapp_received:${id}`;

/** The other messages that count against this one's allowances. Its peers are its buyer's, or all strangers'. */
const RECENT = `
  select cast(count(*) filter (where sender = :sender) as integer) as from_sender,
    cast(count(*) filter (where reference is null) as integer) as from_strangers,
    cast(count(*) filter (where created_at > now() - interval '1 hour'
      and case when :stranger then reference is null else sender = :sender end) as integer) as from_peers
  from inbox_message where created_at > now() - interval '1 day' and external_id <> :external_id`;

type Recent = Record<"from_sender" | "from_strangers" | "from_peers", number>;

/** Keeps a message for Today, and tells the owner of it. A repeat changes nothing. */
export async function passToOwner(
  container: MedusaContainer,
  { id: external_id, sender, name, text }: IncomingMessage,
  reference: string | null,
): Promise<void> {
  const stranger = reference === null;
  const [recent] = await selectRows<Recent>(container, RECENT, { sender, stranger, external_id });
  if (
    !recent ||
    recent.from_sender >= INBOX_LIMITS.dailyPerSender ||
    (stranger && recent.from_strangers >= INBOX_LIMITS.dailyFromStrangers)
  ) {
    logger.warn("A WhatsApp message was not kept: too many have come in a day.");
    return;
  }
  const id = generateEntityId(undefined, "inbox");
  await poolOf(container).transaction(async (transaction) => {
    const added = await transaction("inbox_message")
      .insert({ id, external_id, sender, name, text, reference })
      .onConflict()
      .ignore()
      .returning("id");
    if (added.length === 0 || recent.from_peers >= INBOX_LIMITS.hourlyEmails) return;
    const key = replyEmailKey(id);
    const news = { kind: "whatsapp_received", message_id: id } as const;
    await enqueue(transaction, [
      { key, reference, channel: "email", audience: "owner", news },
      ...(await alertMessages(transaction, [replyAlert(key, reference)])),
    ]);
  });
  await announce(container, "inbox");
}

export async function markReplies(
  container: MedusaContainer,
  { ids, done }: RepliesDone,
): Promise<void> {
  await poolOf(container)("inbox_message")
    .whereIn("id", ids)
    .update({ done, updated_at: new Date() });
  await announce(container, "inbox");
}
