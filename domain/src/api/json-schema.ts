import { z } from "zod";
import { ownerProductSchema } from "../catalog/owner-schemas.ts";
import { categorySchema, productSchema } from "../catalog/schemas.ts";
import { deliverySchema } from "../delivery/schemas.ts";
import { galleryModelSchema } from "../gallery/schemas.ts";
import { shownLineSchema } from "../line/schemas.ts";
import { estimateSchema } from "../mesh/estimate.ts";
import { concernSchema } from "../money/owner-schemas.ts";
import { paymentSchema } from "../money/schemas.ts";
import { ownerOrderSchema } from "../order/owner-schemas.ts";
import { ownerSettingsSchema } from "../platform/owner-settings.ts";
import { ownerQuoteSchema } from "../quote/owner-schemas.ts";
import { ownTrackingSchema, publicTrackingSchema } from "../tracking/schemas.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const errorSchema = z.object({
  type: z.string(),
  code: z.string().describe("Stable, such as invalid_input, not_found or out_of_stock"),
  message: z.string().describe("Can be shown to a shopper"),
  issues: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
});

/** What several answers hold. Each is described once, and is a named type in a generated client. */
const NAMED: Record<string, z.core.$ZodType> = {
  Error: errorSchema,
  Product: productSchema,
  Category: categorySchema,
  GalleryModel: galleryModelSchema,
  Line: shownLineSchema,
  Delivery: deliverySchema,
  Payment: paymentSchema,
  PublicTracking: publicTrackingSchema,
  OwnTracking: ownTrackingSchema,
  Estimate: estimateSchema,
  OwnerProduct: ownerProductSchema,
  OwnerOrder: ownerOrderSchema,
  OwnerQuote: ownerQuoteSchema,
  Concern: concernSchema,
  Settings: ownerSettingsSchema,
};

export const referenceTo = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

function convert(schema: z.core.$ZodType, io: "input" | "output"): JsonSchema {
  const { $schema, ...converted } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      // Answers may gain fields. The rest is zod's own way of saying "integer" and "date-time".
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format) delete jsonSchema.pattern;

      const name = Object.keys(NAMED).find((known) => NAMED[known] === zodSchema);
      if (!name || io === "input" || zodSchema === schema) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      Object.assign(jsonSchema, referenceTo(name));
    },
  });
  return converted;
}

export const requestSchema = (schema: z.ZodType): JsonSchema => convert(schema, "input");

export const answerSchema = (schema: z.core.$ZodType): JsonSchema => convert(schema, "output");

/** A parameter travels as text, so it is described by what it is read as, where that is plain. */
export function parameterSchema(schema: z.ZodType): JsonSchema {
  const read = answerSchema(schema);
  return !read.type || read.type === "array" ? requestSchema(schema) : read;
}

export function namedSchemas(): Record<string, JsonSchema> {
  return Object.fromEntries(Object.entries(NAMED).map(([name, one]) => [name, answerSchema(one)]));
}
