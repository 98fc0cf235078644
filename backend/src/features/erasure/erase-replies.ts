import { INBOX_DAYS } from "@lbl/domain/messages/inbox";
import { DAY_MS } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { INBOX_MODULE } from "../../modules/inbox";
import { OUTBOX_MODULE } from "../../modules/outbox";
import { replyEmailKey } from "../messages/whatsapp/keep-replies";
import { idsOf, type Person } from "./person";

/** With the copy of the e-mail that passed each one on, which is found through it and so goes first. */
async function erase(container: MedusaContainer, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await container.resolve(OUTBOX_MODULE).deleteOutboxMessages({ key: ids.map(replyEmailKey) });
  await container.resolve(INBOX_MODULE).deleteInboxMessages(ids);
}

const THEIRS = `
  select id from inbox_message where reference = any(:references) or sender = any(:phones)
    or sender in (select phone from quote where email = :email)`;

export async function eraseRepliesOf(container: MedusaContainer, person: Person): Promise<void> {
  await erase(container, await idsOf(container, person, THEIRS));
}

export async function eraseOldReplies(container: MedusaContainer): Promise<void> {
  const created_at = { $lt: new Date(Date.now() - INBOX_DAYS * DAY_MS) };
  const old = await container
    .resolve(INBOX_MODULE)
    .listInboxMessages({ created_at }, { select: ["id"] });
  await erase(
    container,
    old.map(({ id }) => id),
  );
}
