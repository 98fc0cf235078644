import { QUOTE_STATES } from "@lbl/domain/quote/owner-schemas";
import { SERVICE_IDS } from "@lbl/domain/quote/services";
import { model } from "@medusajs/framework/utils";
import { QuoteEvent } from "./quote-event";
import { QuoteFile } from "./quote-file";

/** A request for a quote. Its answer is the custom print that names it, or a quotation among its events. */
export const Quote = model
  .define("quote", {
    id: model.id({ prefix: "quote" }).primaryKey(),
    /** A hash of the request, and later of its last answer. The same again is a repeat. */
    fingerprint: model.text().unique().nullable(),
    state: model.enum([...QUOTE_STATES]).default("new"),
    name: model.text(),
    email: model.text().index(),
    phone: model.text().nullable(),
    service: model.enum([...SERVICE_IDS]).nullable(),
    message: model.text().nullable(),
    /** A copy, since the model may leave the gallery. */
    gallery_model: model.json().nullable(),
    search_text: model.text(),
    /** Opens its quotation. */
    key: model.text().nullable(),
    /** Of its quotation, while that is the shop's latest answer. */
    valid_until: model.text().nullable(),
    events: model.hasMany(() => QuoteEvent, { mappedBy: "quote" }),
    files: model.hasMany(() => QuoteFile, { mappedBy: "quote" }),
  })
  .cascades({ delete: ["files", "events"] })
  .indexes([{ on: ["state"] }, { on: ["phone"] }]);
