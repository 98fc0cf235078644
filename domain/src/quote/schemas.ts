import { z } from "zod";
import { printOptions } from "../mesh/options.ts";
import { color, email, id, paragraphs, phone, requestId, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { QUOTE_LIMITS } from "./limits.ts";
import { SERVICE_IDS } from "./services.ts";

type OrBlank<Schema> = z.input<Schema> | string | null | undefined;

/** A form sends a field that was left empty as a blank. */
function unlessBlank<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodPreprocess<z.ZodOptional<Schema>, OrBlank<Schema>>> {
  const isBlank = (given: unknown): boolean =>
    given === null || (typeof given === "string" && given.trim() === "");
  return z
    .preprocess((given: OrBlank<Schema>) => (isBlank(given) ? undefined : given), schema.optional())
    .optional();
}

const attachment = printOptions.extend({ id, color: unlessBlank(color) });

export const quoteRequest = z.object(
  {
    name: requiredLine(LIMITS.name),
    email,
    phone: unlessBlank(phone),
    service: unlessBlank(z.enum(SERVICE_IDS, `Choose one of ${SERVICE_IDS.join(", ")}.`)),
    message: unlessBlank(paragraphs(LIMITS.description)),
    uploads: unlessBlank(
      z.array(attachment).max(QUOTE_LIMITS.files, `Send at most ${QUOTE_LIMITS.files} files.`),
    ),
    gallery_model_id: unlessBlank(id),
    request_id: unlessBlank(requestId),
  },
  "Send a JSON object with a name and an email.",
);

export const quoteAnswer = z.object({ quote: z.object({ id: z.string() }) });

export type QuoteRequest = z.infer<typeof quoteRequest>;
export type AttachedFile = z.infer<typeof attachment>;
