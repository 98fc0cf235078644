import { formatPhone } from "../values/phone.ts";
import { whatsappLink } from "../values/whatsapp-link.ts";
import type { Letter } from "./email-layout.ts";
import type { InboxMessage } from "./inbox-schemas.ts";

/** Longer than the week for which Meta repeats a webhook. */
export const INBOX_DAYS = 30;

/**
 * Anyone can write to the number. Strangers share an allowance, so that no flood of theirs costs
 * a buyer's message its place.
 */
export const INBOX_LIMITS = { dailyPerSender: 50, dailyFromStrangers: 200, hourlyEmails: 5 };

export type InboxNews = { kind: "whatsapp_received"; message_id: string };

export function senderName({ name, phone }: InboxMessage): string {
  return [name, phone ? formatPhone(phone) : "number hidden"].filter(Boolean).join(", ");
}

export function inboxLetter(message: InboxMessage, dashboardUrl: string): Letter {
  const { reference, phone, text } = message;
  return {
    subject: `WhatsApp from ${senderName(message)}${reference ? ` (${reference})` : ""}`,
    heading: reference ? `A buyer wrote about ${reference}` : "Someone with no order wrote to you",
    blocks: [
      { paragraph: `${senderName(message)}:\n${text}` },
      ...(phone ? [{ button: "Answer from your own WhatsApp", url: whatsappLink(phone) }] : []),
      { paragraph: "When many come in one hour, the rest are only in the dashboard." },
      { button: "See all replies", url: `${dashboardUrl}/replies` },
    ],
  };
}
