import { model } from "@medusajs/framework/utils";
import { Quote } from "./quote";
import { Upload } from "./upload";

/** An upload as one request asks for it to be printed. */
export const QuoteFile = model.define("quote_file", {
  id: model.id({ prefix: "qfile" }).primaryKey(),
  quote: model.belongsTo(() => Quote, { mappedBy: "files" }),
  upload: model.belongsTo(() => Upload, { mappedBy: "uses" }),
  position: model.number(),
  /** Material, quality, orientation, infill, scale, unit, quantity and colour. */
  choices: model.json(),
  estimate: model.json().nullable(),
});
