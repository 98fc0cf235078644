import { model } from "@medusajs/framework/utils";

/** A message that is owed to someone. It is queued in the transaction that gives cause for it. */
export const OutboxMessage = model
  .define("outbox_message", {
    id: model.id({ prefix: "msg" }).primaryKey(),
    key: model.text().unique(),
    /** The order that it is about, if any. */
    reference: model.text().index().nullable(),
    channel: model.text(),
    audience: model.text(),
    news: model.json(),
    state: model.enum(["queued", "sent", "failed", "withdrawn"]).default("queued"),
    send_after: model.dateTime(),
  })
  .indexes([{ on: ["send_after"], where: "state = 'queued'" }]);
