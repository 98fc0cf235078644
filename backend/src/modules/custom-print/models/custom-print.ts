import { model } from "@medusajs/framework/utils";

/** Something priced by the owner for one customer. A deleted one keeps its row, for its orders. */
export const CustomPrint = model
  .define("custom_print", {
    id: model.id({ prefix: "cprint" }).primaryKey(),
    /** Its id everywhere outside this table. The migration starts the sequence at 800. */
    number: model.autoincrement(),
    key: model.text(),
    /** The id of the quote whose price made it, so that a quote has one print, or its mark as the old site's. */
    request_id: model.text().unique().nullable(),
    name: model.text(),
    description: model.text().default(""),
    cents: model.number(),
    image_url: model.text().nullable(),
    customer_email: model.text().index().nullable(),
    is_private: model.boolean().default(true),
    /** Until then a private one from the old site opens by its number alone, as it did there. */
    open_until: model.dateTime().nullable(),

    quote_id: model.text().index().nullable(),
    upload_ids: model.array().default([]),

    // What it takes to make and send one of it.
    material: model.text().nullable(),
    color: model.text().nullable(),
    grams: model.float().nullable(),
    minutes: model.float().nullable(),
    dimensions: model.text().nullable(),
    lead_days: model.number().nullable(),
  })
  .indexes([{ on: ["number"], unique: true }]);
