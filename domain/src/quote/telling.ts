import { formatRand } from "../values/rand.ts";
import type { StoryEntry } from "./owner-schemas.ts";
import { quotationName, type QuoteEvent, type QuoteOrder, type Story } from "./story.ts";

/** A request's story in the owner's words. */

interface Request {
  created_at: string;
  message: string | null;
  files: { id: string; name: string }[];
}

const PLAIN = { message: null, files: [], revision: null, reference: null };

function titleOf(event: QuoteEvent): string {
  switch (event.kind) {
    case "quoted":
      return `You sent ${quotationName(event)}, for ${formatRand(event.total)}`;
    case "priced":
      return `You sent a price${event.price === null ? "" : ` of ${formatRand(event.price)}`}`;
    case "declined":
      return "You declined the request";
    case "change_asked":
      return "They asked for a change";
    case "turned_down":
      return "They declined the quotation";
  }
}

function standingOf({ cancelled, paid, on_deposit }: QuoteOrder): string {
  if (cancelled) return "since cancelled";
  if (paid) return "paid";
  return on_deposit ? "deposit paid" : "not paid yet";
}

/** Oldest first. */
export function tellStory(request: Request, { events, orders }: Story): StoryEntry[] {
  const added = events.flatMap((event) => (event.kind === "change_asked" ? event.upload_ids : []));
  const names = (isWanted: (id: string) => boolean): string[] =>
    request.files.filter(({ id }) => isWanted(id)).map(({ name }) => name);
  const entries: StoryEntry[] = [
    {
      ...PLAIN,
      kind: "requested",
      timestamp: request.created_at,
      title: "The request came in",
      message: request.message,
      files: names((id) => !added.includes(id)),
    },
    ...events.map((event) => ({
      ...PLAIN,
      kind: event.kind,
      timestamp: event.at,
      title: titleOf(event),
      message: event.message,
      files: event.kind === "change_asked" ? names((id) => event.upload_ids.includes(id)) : [],
      revision: event.kind === "quoted" ? event.revision : null,
    })),
    ...orders.map((order) => ({
      ...PLAIN,
      kind: "ordered" as const,
      timestamp: order.placed_at,
      title: `They ${order.revision ? "accepted" : "ordered"}: ${order.reference}, ${standingOf(order)}`,
      reference: order.reference,
    })),
  ];
  return entries.toSorted((a, b) => a.timestamp.localeCompare(b.timestamp));
}
