import { model } from "@medusajs/framework/utils";

/** Something that a person wrote to the shop's Cloud API number, which is on nobody's phone. */
export const InboxMessage = model.define("inbox_message", {
  id: model.id({ prefix: "inbox" }).primaryKey(),
  /** Meta's id for it, so that a repeated webhook counts once. */
  external_id: model.text().unique(),
  /** Their number in international form or, where they hide it, Meta's id for them. */
  sender: model.text(),
  /** From their WhatsApp profile, so it proves nothing. */
  name: model.text(),
  text: model.text(),
  /** An order of that number's. A stranger's message has none. */
  reference: model.text().nullable(),
  done: model.boolean().default(false),
});
