import { z } from "zod";
import { DAY_MS } from "../values/calendar.ts";
import {
  amount,
  id,
  line,
  measure,
  moment,
  requestId,
  requiredLine,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

/** A time without a zone is South African. As an end, a date alone takes in that day. */
function localTime(isEnd: boolean): z.ZodType<Date | null, string | null> {
  const zoned = (typed: string): string =>
    typed.replace(
      /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d)(:\d\d)?$/i,
      (_, time: string, seconds = ":00") => `${time}${String(seconds)}+02:00`,
    );
  return line(40)
    .nullable()
    .transform((typed, context) => {
      if (!typed) return null;
      const { data: time } = moment.safeParse(zoned(typed));
      if (!time) context.addIssue("Give a date or a time, such as 2027-03-31 or 2027-03-31 18:00.");
      return time && isEnd && typed.length === 10
        ? new Date(time.getTime() + DAY_MS - 1)
        : (time ?? z.NEVER);
    });
}

const dates = {
  starts_at: localTime(false).optional().describe("South African time, unless it has a zone"),
  ends_at: localTime(true).optional().describe("A date alone takes in that day"),
};

const shownDates = { starts_at: z.iso.datetime().nullable(), ends_at: z.iso.datetime().nullable() };

const percentUpTo = (most: number): z.ZodType<number, number | string> =>
  z.preprocess(
    (given: number | string) => (typeof given === "string" ? given.replace("%", "") : given),
    measure(1, most),
  );

const scope = {
  product_ids: z.array(id).max(2000).optional(),
  category_ids: z.array(id).max(200).optional().describe("With neither list, it is for everything"),
};

export const saleRequest = z.object({
  name: requiredLine(LIMITS.name),
  percent: percentUpTo(99),
  ...scope,
  ...dates,
  request_id: requestId.optional(),
});

const saleTerms = z.object({
  percent: z.number(),
  product_ids: z.array(z.string()).optional(),
  category_ids: z.array(z.string()).optional(),
});

/** In a price list's metadata. As text, because Medusa would merge an object with the one before. */
export const storedTerms = z
  .string()
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return context.addIssue("Not JSON");
    }
  })
  .pipe(saleTerms);

const STANDINGS = ["waiting", "running", "ended"] as const;

export const saleSchema = saleTerms.extend({
  id: z.string(),
  name: z.string(),
  ...shownDates,
  standing: z.enum(STANDINGS),
});

export const ROUNDINGS = ["cent", "rand", "five", "ten", "ninety_nine"] as const;

export const repriceRequest = z.object({
  ...scope,
  direction: z.enum(["raise", "lower"], "Choose raise or lower."),
  percent: percentUpTo(99),
  rounding: z.enum(ROUNDINGS, `Round to one of ${ROUNDINGS.join(", ")}.`).default("cent"),
});

const CODE_KINDS = ["percent", "rand", "free_shipping"] as const;

const limit = wholeNumber(1, 1_000_000).nullish().describe("Of orders, between all customers");

const codeFields = z.object({
  code: requiredLine(40)
    .overwrite((typed) => typed.replace(/[\s\p{Cf}]/gu, "").toUpperCase())
    .regex(/^[\p{L}\d_-]+$/u, "Use letters, digits and hyphens."),
  minimum: amount.nullish().describe("Of goods, before discounts"),
  ...dates,
  limit,
  once_each: z
    .boolean("Must be true or false.")
    .default(false)
    .describe("Once for each e-mail address"),
  request_id: requestId.optional(),
});

export const codeRequest = z.discriminatedUnion(
  "kind",
  [
    codeFields.extend({ kind: z.literal("percent"), value: percentUpTo(100) }),
    codeFields.extend({
      kind: z.literal("rand"),
      value: amount.refine((rand) => rand > 0, "Must be more than 0."),
    }),
    codeFields.extend({ kind: z.literal("free_shipping") }),
  ],
  `Choose one of ${CODE_KINDS.join(", ")}.`,
);

export const codeChange = z.object({
  active: z.boolean("Must be true or false.").optional(),
  ...dates,
  limit,
});

export const codeSchema = z.object({
  id: z.string(),
  code: z.string(),
  terms: z
    .object({
      kind: z.enum(CODE_KINDS),
      value: z.number(),
      minimum: z.number().nullable(),
      once_each: z.boolean(),
    })
    .nullable()
    .describe("Null for one that was made in Medusa's own form"),
  active: z.boolean(),
  ...shownDates,
  standing: z.enum(STANDINGS),
  limit: z.int().nullable(),
  uses: z.int().describe("Less those that a cancellation gave back"),
  url: z.string().describe("Opens the shop with the code applied"),
});

export type Scope = Pick<SaleTerms, "product_ids" | "category_ids">;
export type SaleTerms = z.infer<typeof saleTerms>;
export type SaleRequest = z.infer<typeof saleRequest>;
export type Sale = z.infer<typeof saleSchema>;
export type RepriceRequest = z.infer<typeof repriceRequest>;
export type CodeRequest = z.infer<typeof codeRequest>;
export type CodeChange = z.infer<typeof codeChange>;
export type Code = z.infer<typeof codeSchema>;
