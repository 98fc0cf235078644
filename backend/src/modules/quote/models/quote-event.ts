import { model } from "@medusajs/framework/utils";
import { Quote } from "./quote";

/** One thing that happened to a request: an answer, a revision of its quotation, or the customer's reply. */
export const QuoteEvent = model
  .define("quote_event", {
    id: model.id({ prefix: "qevent" }).primaryKey(),
    quote: model.belongsTo(() => Quote, { mappedBy: "events" }),
    position: model.number(),
    /** The domain's `quoteEventSchema`. */
    contents: model.json(),
  })
  .indexes([{ on: ["quote_id", "position"], unique: true }]);
