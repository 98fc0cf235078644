import { CHANNELS, MESSAGE_STATES } from "@lbl/domain/messages/outbox";
import { model } from "@medusajs/framework/utils";

/** A message that is owed to someone. It is queued in the transaction that gives cause for it. */
export const OutboxMessage = model
  .define("outbox_message", {
    id: model.id({ prefix: "msg" }).primaryKey(),
    key: model.text().unique(),
    /** The order that it is about, if any. */
    reference: model.text().index().nullable(),
    channel: model.enum([...CHANNELS]),
    audience: model.text(),
    news: model.json(),
    state: model.enum([...MESSAGE_STATES]).default("queued"),
    send_after: model.dateTime(),
    /** Failed tries since it was queued, and why the last one failed. */
    attempts: model.number().default(0),
    error: model.text().nullable(),

    // Written at each try, so that a corrected address or bank account is used.
    recipient: model.text().nullable(),
    subject: model.text().nullable(),
    text: model.text().nullable(),
    html: model.text().nullable(),
    /** The id that the mail server or Meta knows it by. */
    external_id: model.text().index().nullable(),
    /** Those of the tries that Meta reported as failed. Its reports come late and twice. */
    failed_ids: model.array().nullable(),
  })
  .indexes([
    { on: ["send_after"], where: "state = 'queued'" },
    { on: ["state"], where: "state = 'failed'" },
    { on: ["created_at"] },
  ]);
