import { z } from "zod";
import { reference, requestId, wholeNumber } from "../values/fields.ts";

export const MOST_CREDITS = 20_000;
export const MAX_STATEMENT_BYTES = 10 * 1024 * 1024;
export const STATEMENT_TOO_LARGE = "A statement can be at most 10 MB. Export a shorter period.";
export const MOST_MATCHES = 500;

const OUTCOMES = ["exact", "short", "over", "recorded", "likely", "unknown"] as const;

const previewedCreditSchema = z.object({
  date: z.iso.date(),
  amount: z.number(),
  text: z.string(),
  reference: z
    .string()
    .nullable()
    .describe("As read from the text, whether or not an order has it"),
  outcome: z.enum(OUTCOMES),
  order: z
    .object({ reference: z.string(), customer_name: z.string(), amount_due: z.number() })
    .nullable()
    .describe("The order that it pays, with what was due before it"),
  confirms_mark: z.boolean().describe("The owner has marked it by hand, and confirming says so"),
  warning: z.string().nullable().describe("A reason to look before confirming"),
});

export const statementPreviewSchema = z.object({ credits: z.array(previewedCreditSchema) });

/** Which order a credit pays. `index` counts the preview's credits from 0. */
export const matchSchema = z.object({ index: wholeNumber(0, 1_000_000), reference });

const matchesSchema = z
  .array(matchSchema, "Send a list of matches.")
  .min(1, "Choose at least one credit.")
  .max(MOST_MATCHES, `Confirm at most ${MOST_MATCHES} credits at a time.`)
  .refine(
    (matches) => new Set(matches.map(({ index }) => index)).size === matches.length,
    "A credit can pay one order only.",
  );

/** A form's fields are text, so the list comes as JSON. */
const matches = z.preprocess((text) => {
  try {
    return JSON.parse(String(text)) as unknown;
  } catch {
    return null;
  }
}, matchesSchema);

export const previewFields = z.object({ matches: matches.optional() });
export const confirmFields = z.object({ matches, request_id: requestId.optional() });

export type CreditOutcome = (typeof OUTCOMES)[number];
export type PreviewedCredit = z.infer<typeof previewedCreditSchema>;
export type ConfirmFields = z.infer<typeof confirmFields>;
export type Match = z.infer<typeof matchSchema>;
export type StatementPreview = z.infer<typeof statementPreviewSchema>;
