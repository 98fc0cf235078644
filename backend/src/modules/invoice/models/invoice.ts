import { INVOICE_KINDS } from "@lbl/domain/books/invoice";
import { model } from "@medusajs/framework/utils";

/** An invoice, or a credit or debit note. Rows are only ever added. */
export const Invoice = model
  .define("invoice", {
    /** Its number, such as INV-00042. */
    id: model.id().primaryKey(),
    kind: model.enum([...INVOICE_KINDS]),
    serial: model.number(),
    reference: model.text().index(),
    cause: model.text().unique(),
    cents: model.number(),
    issued_at: model.dateTime(),
    contents: model.json(),
  })
  .indexes([{ on: ["kind", "serial"], unique: true }, { on: ["issued_at"] }]);
