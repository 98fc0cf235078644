import { z } from "zod";
import { colorName, line } from "../values/fields.ts";
import { parsePrintId } from "./links.ts";

export const customPrintId = z.preprocess(
  (given) => parsePrintId(given) ?? undefined,
  z.int("Give the custom print's number, such as 800."),
);

/** A private print with a wrong key looks like no print at all. */
export const customPrintQuery = z.object({ key: line(100).optional() });

export const customPrintSchema = z.object({
  id: z.int().describe("From 800"),
  name: z.string(),
  description: z.string(),
  price: z.number(),
  image_url: z.string().nullable(),
  is_private: z.boolean(),
  for_one_customer: z.boolean().describe("It was made for someone whom the shop does not name"),
  material: z.string().nullable(),
  color: colorName.nullable(),
  dimensions: z.string().nullable(),
  weight: z.string().nullable(),
  variant_id: z.string().describe("For Medusa's cart routes, with the id and key in `metadata`"),
});

export type CustomPrint = z.infer<typeof customPrintSchema>;
