import { z } from "zod";
import { lineSchema } from "../line/line.ts";
import { storedTime } from "../values/fields.ts";

/** What has happened to a request since it came. Events are only ever added. */

const partySchema = z.object({
  name: z.string(),
  lines: z.array(z.string()),
  vat_number: z.string().nullable(),
});

const at = storedTime;
const message = z.string().nullable().default(null);

/** One revision of a quotation, with all that its page and its PDF show. It is never changed. */
const revisionSchema = z.object({
  kind: z.literal("quoted"),
  at,
  message,
  number: z.string(),
  revision: z.int(),
  seller: partySchema,
  buyer: partySchema,
  company: z.string().nullable(),
  lines: z.array(lineSchema.omit({ id: true })),
  /** Without delivery. */
  total: z.number(),
  vat_cents: z.int().nullable(),
  deposit_percent: z.number(),
  deposit: z.number(),
  lead_days: z.int(),
  valid_days: z.int(),
  /** The last day on which it can be accepted. */
  valid_until: z.string(),
});

export const quoteEventSchema = z.discriminatedUnion("kind", [
  revisionSchema,
  /** The price is unknown for an answer that was given before requests had a story. */
  z.object({ kind: z.literal("priced"), at, message, price: z.number().nullable().default(null) }),
  z.object({ kind: z.literal("declined"), at, message }),
  // The customer's own.
  z.object({ kind: z.literal("change_asked"), at, message, upload_ids: z.array(z.string()) }),
  z.object({ kind: z.literal("turned_down"), at, message }),
]);

export type Revision = z.infer<typeof revisionSchema>;
export type QuoteEvent = z.infer<typeof quoteEventSchema>;

/** An order of the request's custom print, or of a revision of its quotation. */
export const quoteOrderSchema = z.object({
  reference: z.string(),
  key: z.string(),
  revision: z.int().nullable(),
  placed_at: storedTime,
  paid: z.boolean(),
  on_deposit: z.boolean(),
  cancelled: z.boolean(),
});

export type QuoteOrder = z.infer<typeof quoteOrderSchema>;

export interface Story {
  events: QuoteEvent[];
  orders: QuoteOrder[];
}

/** What each event leaves the request as. */
export const STATE_AFTER = {
  quoted: "quoted",
  priced: "quoted",
  declined: "declined",
  change_asked: "new",
  turned_down: "declined",
} as const;

export const QUOTATION_STATES = [
  "open",
  "accepted",
  "expired",
  "replaced",
  // By the customer.
  "declined",
  // By the owner.
  "withdrawn",
  // It was accepted, and that order was cancelled.
  "cancelled",
] as const;

export type QuotationState = (typeof QUOTATION_STATES)[number];

export function quotationNumber(serial: number): string {
  return `Q-${String(serial).padStart(5, "0")}`;
}

/** `Q-00001`, and later `Q-00001 revision 2`. */
export function quotationName({ number, revision }: Pick<Revision, "number" | "revision">): string {
  return revision > 1 ? `${number} revision ${revision}` : number;
}

/** Oldest first. */
export function revisionsOf(events: QuoteEvent[]): Revision[] {
  return events.filter((event) => event.kind === "quoted");
}

export function orderOfRevision({ orders }: Story, { revision }: Revision): QuoteOrder | undefined {
  return orders.find((order) => order.revision === revision);
}

/** A revision makes at most one order. Asking for a change leaves it open until it is replaced. */
export function quotationState(story: Story, revision: Revision, today: string): QuotationState {
  const order = orderOfRevision(story, revision);
  if (order && !order.cancelled) return "accepted";
  const since = story.events.slice(story.events.indexOf(revision) + 1).map(({ kind }) => kind);
  if (since.includes("quoted") || since.includes("priced")) return "replaced";
  if (since.includes("declined")) return "withdrawn";
  if (since.includes("turned_down")) return "declined";
  if (order) return "cancelled";
  return today > revision.valid_until ? "expired" : "open";
}
