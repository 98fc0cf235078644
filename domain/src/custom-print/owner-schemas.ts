import { z } from "zod";
import {
  amount,
  color,
  email,
  id,
  line,
  measure,
  paging,
  paragraphs,
  pictureUrl,
  requestId,
  requiredLine,
  searchText,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { customPrintSchema } from "./schemas.ts";

/** A form sends an empty field as empty text. */
function orNothing<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | null> {
  return z.preprocess(
    (given) => (typeof given === "string" && given.trim() === "" ? null : given),
    schema.nullable(),
  );
}

const fields = z.object({
  name: requiredLine(LIMITS.title),
  price: amount,
  description: paragraphs(LIMITS.description).nullable(),
  image_url: orNothing(pictureUrl),
  customer_email: orNothing(email),
  is_private: z.boolean("Must be true or false.").describe("True unless given"),
  quote_id: id.nullable(),
  upload_ids: z.array(id).max(50).describe("Its model files"),
  material: orNothing(line(LIMITS.name)),
  color: orNothing(color),
  grams: orNothing(measure(0, 1_000_000)).describe("For one of it"),
  minutes: orNothing(measure(0, 1_000_000)).describe("Printing time for one of it"),
  dimensions: orNothing(line(200)).describe("Such as 190 x 82 x 45 mm, to choose a box"),
  lead_days: orNothing(wholeNumber(0, 90)),
});

export const customPrintChange = fields.partial();

export const newCustomPrint = customPrintChange.extend({
  ...fields.pick({ name: true, price: true }).shape,
  request_id: requestId.optional(),
});

export const customPrintListQuery = z.object({
  q: searchText.describe("Number, name, description or customer e-mail"),
  ...paging(25),
});

export const ownerCustomPrintSchema = customPrintSchema.extend({
  key: z.string(),
  url: z.string().describe("Its page, with the key if it is private"),
  customer_email: z.string().nullable(),
  quote_id: z.string().nullable(),
  upload_ids: z.array(z.string()),
  grams: z.number().nullable(),
  minutes: z.number().nullable(),
  lead_days: z.int().nullable(),
  created_at: z.iso.datetime(),
});

export type CustomPrintChange = z.infer<typeof customPrintChange>;
export type NewCustomPrint = z.infer<typeof newCustomPrint>;
export type CustomPrintListQuery = z.infer<typeof customPrintListQuery>;
export type OwnerCustomPrint = z.infer<typeof ownerCustomPrintSchema>;
