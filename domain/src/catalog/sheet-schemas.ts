import { z } from "zod";
import { amount, color, csvStyle, id, requestId } from "../values/fields.ts";
import { stock } from "./owner-schemas.ts";

export const MAX_SHEET_BYTES = 2 * 1024 * 1024;
export const SHEET_TOO_LARGE = "The spreadsheet can be at most 2 MB.";

/** Each product takes a moment to save, so a longer list is sent in parts. */
export const MOST_SHEET_CHANGES = 200;

export const sheetQuery = z.object({ style: csvStyle });

const place = {
  variant_id: id,
  color: color.nullable().describe("For a shelf that is counted by colour"),
};

const change = z.discriminatedUnion("field", [
  z.object({
    ...place,
    field: z.literal("price"),
    from: amount,
    to: amount.refine((rand) => rand > 0, "Must be more than 0."),
  }),
  z.object({
    ...place,
    field: z.literal("stock"),
    from: stock.nullable(),
    to: stock.nullable().describe("Null is made to order, or a bundle with no limit of its own"),
  }),
]);

export const sheetConfirmation = z.object({
  request_id: requestId.optional(),
  changes: z
    .array(change)
    .max(MOST_SHEET_CHANGES, `Send at most ${MOST_SHEET_CHANGES} changes at a time.`),
});

const shown = {
  product_id: z.string(),
  title: z.string(),
  variant_id: z.string(),
  color: z.string().nullable(),
};

export const sheetPreviewSchema = z.object({
  changes: z.array(
    z.discriminatedUnion("field", [
      z.object({ ...shown, field: z.literal("price"), from: z.number(), to: z.number() }),
      z.object({
        ...shown,
        field: z.literal("stock"),
        from: z.int().nullable(),
        to: z.int().nullable(),
      }),
    ]),
  ),
  problems: z
    .array(z.object({ row: z.string(), reason: z.string() }))
    .describe("These are left out"),
});

export type SheetChange = z.infer<typeof change>;
export type SheetConfirmation = z.infer<typeof sheetConfirmation>;
export type SheetPreview = z.infer<typeof sheetPreviewSchema>;
