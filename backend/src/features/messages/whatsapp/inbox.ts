import type { Inbox, InboxMessage, InboxQuery } from "@lbl/domain/messages/inbox-schemas";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { INBOX_MODULE } from "../../../modules/inbox";
import type { InboxMessage as Model } from "../../../modules/inbox/models/inbox-message";
import { selectRows } from "../../../runtime/database";

type Row = InferTypeOf<typeof Model>;

function toMessage({ id, sender, name, text, reference, done, created_at }: Row): InboxMessage {
  const phone = sender.startsWith("+") ? sender : null;
  return { id, name, phone, text, reference, done, timestamp: created_at.toISOString() };
}

const CHOSEN = `
  from inbox_message where (cast(:done as boolean) is null or done = :done)
    and (cast(:reference as text) is null or reference = :reference)`;

/** Buyers' come before strangers', and then the newest. */
export async function listInbox(
  container: MedusaContainer,
  { limit, offset, done, reference }: InboxQuery,
): Promise<Inbox> {
  const filter = { done: done ?? null, reference: reference ?? null };
  const page = `select * ${CHOSEN} order by reference is null, id desc limit :limit offset :offset`;
  const [rows, [all]] = await Promise.all([
    selectRows<Row>(container, page, { ...filter, limit, offset }),
    selectRows<{ count: number }>(container, `select cast(count(*) as integer) ${CHOSEN}`, filter),
  ]);
  return { replies: rows.map(toMessage), count: all?.count ?? 0, limit, offset };
}

export async function lookUpReply(
  container: MedusaContainer,
  id: string,
): Promise<InboxMessage | undefined> {
  return (await container.resolve(INBOX_MODULE).listInboxMessages({ id })).map(toMessage)[0];
}
