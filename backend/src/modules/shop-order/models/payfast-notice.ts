import { model } from "@medusajs/framework/utils";

/**
 * A signed notification from PayFast, stored before it is acknowledged. `received` ones are
 * retried until PayFast answers. Then they are `recorded` as a receipt, `invalid` if PayFast
 * disowns them, or `unmatched` if no order has the reference. One that reports no money is `noted`.
 * One from an unknown address is `held`, until it comes from a known one or the owner accepts it.
 */
export const PayfastNotice = model
  .define("payfast_notice", {
    /** A hash of the body, so that a repeated notice is one row. */
    id: model.id().primaryKey(),
    reference: model.text().index(),
    payment_id: model.text(),
    cents: model.number(),
    fee_cents: model.number(),
    /** The signed parameters as they came, without the signature. */
    body: model.text(),
    state: model.enum(["received", "recorded", "invalid", "unmatched", "noted", "held"]),
    /** The address that a held one first came from. */
    sender: model.text().nullable(),
    attempts: model.number().default(0),
    next_attempt_at: model.dateTime(),
    dismissed_at: model.dateTime().nullable(),
  })
  .indexes([{ on: ["state"], where: "state <> 'recorded'" }]);
