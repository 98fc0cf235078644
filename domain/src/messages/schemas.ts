import { z } from "zod";
import { id, line, paging, paragraphs } from "../values/fields.ts";
import { CHANNELS, MESSAGE_STATES } from "./outbox.ts";
import { PLACEHOLDERS, unknownPlaceholders } from "./whatsapp-wording.ts";

export const messageListQuery = z.object({
  reference: line(20).toUpperCase().optional(),
  channel: z
    .enum(CHANNELS, `Choose one of ${CHANNELS.join(", ")}.`)
    .optional()
    .describe("Alerts to devices are listed only when this is push"),
  troubled: z.stringbool("Must be true or false.").optional().describe("Failed, or failing"),
  ...paging(25),
});

export const messageSchema = z.object({
  id: z.string(),
  reference: z.string().nullable(),
  channel: z.enum(CHANNELS),
  audience: z.string().describe("buyer, owner, or the id of a webhook's address or of a device"),
  state: z.enum(MESSAGE_STATES),
  recipient: z.string().nullable().describe("Null until its first try, as is the subject"),
  subject: z.string().nullable(),
  error: z.string().nullable(),
  timestamp: z.iso.datetime(),
});

export const messageListSchema = z.object({
  messages: z.array(messageSchema),
  count: z.int(),
  limit: z.int(),
  offset: z.int(),
  sends_email: z.boolean().describe("False while no mail server is set"),
});

export const retryRequest = z.object({ id: id.optional().describe("Without it, all in trouble") });

const KNOWN = PLACEHOLDERS.map((name) => `{${name}}`).join(", ");

const text = paragraphs(1000)
  .min(1, "Required")
  .superRefine((wording, context) => {
    const [unknown] = unknownPlaceholders(wording);
    if (unknown) context.addIssue(`${unknown} cannot be filled in. Use ${KNOWN}.`);
  });

export const wordingSchema = z.object({
  confirmed: text,
  started_printing: text,
  finished_printing: text,
  packed: text,
  couriered: text,
  ready_for_collection: text,
  received: text,
});

export const wordingRequest = wordingSchema.partial();

export const whatsappSetUpSchema = z.object({
  wording: wordingSchema,
  shop: z.object({
    name: z.string(),
    collection_address: z.string(),
    hours: z.string(),
    url: z.string(),
  }),
  automatic: z.boolean().describe("Whether the Cloud API's keys are set"),
});

export type MessageListQuery = z.infer<typeof messageListQuery>;
export type Message = z.infer<typeof messageSchema>;
export type MessageList = z.infer<typeof messageListSchema>;
export type WhatsappSetUp = z.infer<typeof whatsappSetUpSchema>;
