import { model } from "@medusajs/framework/utils";
import { QuoteFile } from "./quote-file";

/** A visitor's file. It is unclaimed while no request or order uses it. */
export const Upload = model.define(
  { name: "upload", tableName: "quote_upload" },
  {
    /** Random, and a secret: it opens the file. */
    id: model.id().primaryKey(),
    name: model.text(),
    bytes: model.number(),
    /** Not an enum: Medusa makes a GraphQL name of each value, which `3mf` cannot be. */
    kind: model.text(),
    /** Its id in Medusa's file module. */
    file_key: model.text(),
    /** At the size it was drawn. Null if it has no mesh, or was too much work. */
    measurement: model.json().nullable(),
    /** Those at other sizes, qualities and orientations, the latest used first. */
    measurements: model.json().nullable(),
    /** The model's picture before it has a colour, once it has been drawn. */
    picture: model.text().nullable(),
    /** A STEP file's triangles, which take seconds to make. */
    mesh: model.text().nullable(),
    /** A keyed hash of the network address that sent it. */
    visitor: model.text().nullable(),
    /** Its file is gone. The row stays for the request that names it. */
    expired_at: model.dateTime().nullable(),
    uses: model.hasMany(() => QuoteFile, { mappedBy: "upload" }),
  },
);
