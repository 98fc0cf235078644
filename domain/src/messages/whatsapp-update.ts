import { ledgerOf } from "../money/ledger.ts";
import { givenName, type Order } from "../order/order.ts";
import { type OrderStatus, statusLabel } from "../order/status.ts";
import type { Settings } from "../platform/settings.ts";
import { parseReference } from "../values/reference.ts";
import type { MessageState } from "./outbox.ts";
import type { WaybillCorrection } from "./waybill-correction.ts";

/** The one template that Meta must approve. Its four variables are filled by `updateParameters`. */
export const UPDATE_TEMPLATE = {
  name: "order_update",
  language: "en",
  body: "Hi {{1}}, here is an update on your order {{2}}. Its status is now: {{3}}. You can follow it at {{4}} and reply STOP to end these messages.",
};

/** Answers to something that the buyer wrote. */
export type WhatsappReply = { kind: "status_asked" } | { kind: "updates_stopped" };

export interface UpdateFacts {
  order: Order;
  shop: Pick<Settings, "collection_address" | "hours">;
  link: string;
}

function describeStatus(
  { order, shop }: UpdateFacts,
  status: OrderStatus,
  waybill: string | null,
): string {
  const label = statusLabel(status, order.delivery.method);
  if (status !== "couriered") return label;
  if (order.delivery.method === "free-collection") {
    return `${label} at ${shop.collection_address} (${shop.hours})`;
  }
  return waybill ? `${label}, waybill ${waybill}` : label;
}

/** Meta refuses a parameter with a line break, a tab or a run of spaces. */
export function updateParameters(
  facts: UpdateFacts,
  { status, waybill_number }: Pick<Order, "status" | "waybill_number">,
  correction: WaybillCorrection | null,
): string[] {
  const { order, link } = facts;
  const aside = correction ? ` (a correction: not ${correction.wrong})` : "";
  const state = describeStatus(facts, status, waybill_number) + aside;
  return [givenName(order.customer), order.reference, state, link].map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );
}

export function updateText(parameters: string[]): string {
  return UPDATE_TEMPLATE.body.replace(/\{\{(\d)\}\}/g, (_, n) => parameters[Number(n) - 1] ?? "");
}

export function replyText({ kind }: WhatsappReply, facts: UpdateFacts): string {
  const { order, link } = facts;
  if (kind === "updates_stopped") {
    return "We will send you no more WhatsApp updates. You will still get them by e-mail.";
  }
  const state = describeStatus(facts, order.status, order.waybill_number);
  const unpaid = ledgerOf(order).due > 0 ? " We are still waiting for your payment." : "";
  return `Order ${order.reference}: ${state}.${unpaid} Follow it here: ${link}`;
}

/** The whole message must say so: "don't stop printing" does not. */
export function asksToStop(text: string): boolean {
  const letters = text.toLowerCase().replace(/[^a-z]/g, "");
  return /^(please)?(stop(all|updates|messages)?|unsubscribe|optout)(please)?$/.test(letters);
}

/** Everything in a message that could be a reference. Most five-letter words could. */
export function possibleReferences(text: string): string[] {
  const words = text.split(/[^\p{L}\p{N}]+/u);
  return words.flatMap((word) => parseReference(word) ?? []);
}

/**
 * Meta's reports come late, twice and out of order, so each moves a message on only from these
 * states. One device can fail where another receives it, and then it counts as delivered.
 */
export const STATES_BEFORE = {
  sent: ["queued"],
  failed: ["queued", "sent"],
  delivered: ["queued", "sent", "failed"],
  read: ["queued", "sent", "failed", "delivered"],
} satisfies Partial<Record<MessageState, MessageState[]>>;
