import { z } from "zod";
import { startOfDay } from "./calendar.ts";
import { LIMITS } from "./limits.ts";
import { USUAL_COLORS } from "./palette.ts";
import { parsePhone } from "./phone.ts";
import { MAX_AMOUNT, parseAmount, roundToCents } from "./rand.ts";
import { parseReference } from "./reference.ts";

/** PostgreSQL cannot store a NUL or half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes("\0") && text.isWellFormed();
}

export const UNSTORABLE = "Contains a character that cannot be stored.";

const string = z.string({
  error: ({ input }) => (input === undefined || input === null ? "Required" : "Must be text."),
});

export function storable(max: number): z.ZodString {
  return string
    .max(max, { error: `Use at most ${max} characters.`, abort: true })
    .refine(isStorable, { error: UNSTORABLE, abort: true });
}

/** One line, which may be empty. Line breaks and runs of spaces become one space. */
export function line(max: number): z.ZodString {
  return storable(max).overwrite((text) =>
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .normalize(),
  );
}

export function requiredLine(max: number): z.ZodString {
  return line(max).min(1, "Required");
}

/** Several lines, which may be empty. */
export function paragraphs(max: number): z.ZodString {
  return storable(max).overwrite((text) => text.replace(/\r\n?/g, "\n").trim().normalize());
}

export const id = requiredLine(100);

export const requestId = id.describe(
  "Any text that is new each time, so that a repeat counts once. With another body it is a 409",
);

/** An order's, as it is typed. */
export const reference = line(40).transform((typed, context) => {
  const parsed = parseReference(typed);
  if (!parsed) context.addIssue("Enter an order's reference, such as LBL-K7MQQ.");
  return parsed ?? z.NEVER;
});

export const email = storable(254)
  .overwrite((text) => text.replace(/[\s\p{Cf}]/gu, "").toLowerCase())
  .min(1, { error: "Required", abort: true })
  .pipe(z.email("Enter an e-mail address such as name@example.com."));

/** Any usual spelling in, the international form out. */
export const phone = requiredLine(40).transform((typed, context) => {
  const number = parsePhone(typed);
  if (!number) context.addIssue("Enter a phone number such as 082 123 4567.");
  return number ?? z.NEVER;
});

export function wholeNumber(min: number, max: number, message?: string): z.ZodNumber {
  const error = message ?? `Must be a whole number from ${min} to ${max}.`;
  return z.number(error).int({ error, abort: true }).min(min, error).max(max, error);
}

export function between(min: number, max: number): z.ZodNumber {
  const error = `Must be a number from ${min} to ${max}.`;
  return z.number(error).min(min, error).max(max, error);
}

/** Grams, minutes or hours, as a number or as typed (`12,5`, `1 200`). Never guesses at `1,200`. */
export function measure(min: number, max: number): z.ZodType<number, number | string> {
  return z.preprocess(
    (given: number | string, context) => {
      if (typeof given !== "string") return given;
      const typed = given.replace(/\s/g, "").replace(",", ".");
      if (/^[1-9]\d{0,2}\.\d{3}$/.test(typed)) {
        const choice = `${typed.replace(".", "")} or ${Number(typed)}`;
        context.addIssue(`Do you mean ${choice}? Type it with at most two decimals.`);
      }
      return /^(?:\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : given;
    },
    between(min, max),
  );
}

/** Rand, as a number or as typed (`99,50`, `R1 299.00`). */
export const amount = z
  .union([z.number(), z.string().max(40)], "Enter an amount in rand, such as 99.50.")
  .transform((given, context) => {
    if (typeof given === "number") return given;
    const typed = parseAmount(given);
    if (!typed.ok) context.addIssue(typed.message);
    return typed.ok ? typed.rand : z.NEVER;
  })
  .pipe(
    z
      .number()
      .min(0, "Cannot be negative.")
      .max(MAX_AMOUNT, "Cannot be more than R 1 000 000.00.")
      .refine((rand) => Math.abs(roundToCents(rand) - rand) < 1e-6, "Use at most two decimals.")
      .overwrite(roundToCents),
  );

/** In an answer: one of the usual colours, or the owner's own. */
export const colorName = z.union([z.enum(USUAL_COLORS), z.string()]);

/** As it is typed. Only the shop's palette can say whether there is such a colour. */
export const color = z
  .union([z.enum(USUAL_COLORS), z.string()], "Give the name of a colour.")
  .pipe(requiredLine(LIMITS.colorName))
  .pipe(colorName);

/** A web address, or the path of a picture in the shop's own storage. */
export const pictureUrl = line(2000).refine(
  (url) => /^\/media\/[\w.-]+$/.test(url) || (/^https?:\/\//i.test(url) && URL.canParse(url)),
  "Please enter a valid URL.",
);

/** A time with its zone, or a South African date. A query string turns the zone's plus into a space. */
export const moment = line(40).transform((typed, context) => {
  // PostgreSQL refuses the years at either end, which stand for "always" and "never".
  if (/^\d{4}-/.test(typed) && (typed < "1970" || typed >= "9000"))
    typed = typed < "1970" ? "1970-01-01" : "9000-01-01";
  if (z.iso.date().safeParse(typed).success) return startOfDay(typed);
  const time = typed
    .toUpperCase()
    .replace(/^(.{10}) /, "$1T")
    .replace(
      / ?([+ -])(\d\d):?(\d\d)$/,
      (_, sign: string, hours: string, minutes: string) =>
        `${sign.trim() || "+"}${hours}:${minutes}`,
    );
  if (z.iso.datetime({ offset: true }).safeParse(time).success) return new Date(time);
  context.addIssue("Give a time with its zone, such as 2026-03-31T08:00:00Z, or a date.");
  return z.NEVER;
});

export const searchText = line(LIMITS.search).optional();

/** `limit` and `offset` in a query string. */
export function paging(
  defaultLimit: number,
): Record<"limit" | "offset", z.ZodDefault<z.ZodType<number>>> {
  return {
    limit: z.coerce.number().pipe(wholeNumber(1, LIMITS.pageSize)).default(defaultLimit),
    offset: z.coerce.number().pipe(wholeNumber(0, 1_000_000)).default(0),
  };
}

/** For a field where null and nothing mean the same. */
export const absent = <T>(value: T | null | undefined): T | undefined => value ?? undefined;

/** A time as PostgreSQL writes it in JSON, in the one spelling that sorts as text. */
export const storedTime = z.string().overwrite((time) => new Date(time).toISOString());

export const csvStyle = z
  .enum(["comma", "semicolon"])
  .default("comma")
  .describe("Semicolons come with decimal commas");

export type CsvStyle = z.infer<typeof csvStyle>;
