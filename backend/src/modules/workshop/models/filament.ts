import { model } from "@medusajs/framework/utils";

/** What is on hand of one material and colour. One without a row is not counted. */
export const Filament = model
  .define("workshop_filament", {
    id: model.id().primaryKey(),
    material: model.text(),
    color: model.text(),
    /** It may fall below 0, so that Undo gives back exactly what a tap took. */
    grams: model.float(),
    cents_per_kg: model.number().nullable(),
  })
  .indexes([{ on: ["material", "color"], unique: true }]);
