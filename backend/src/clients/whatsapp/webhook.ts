import { createHmac } from "node:crypto";
import { ShopError } from "@lbl/domain/values/shop-error";
import { z } from "@medusajs/framework/zod";
import { environment } from "../../runtime/environment";
import { isSameSecret } from "../../runtime/same-secret";
import { contact, identifier, type IncomingMessage, rawMessage, toIncoming } from "./incoming";

/** Meta adds kinds of event without notice. One that cannot be read must not cost the others. */
function readable<Item>(item: z.ZodType<Item>) {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((given) => item.safeParse(given).data ?? []));
}

const deliveryReport = z.object({
  id: identifier,
  status: z.enum(["sent", "delivered", "read", "failed"]),
  biz_opaque_callback_data: identifier.optional(),
  errors: readable(z.object({ code: z.number() })),
});

const change = z.object({
  value: z.object({
    statuses: readable(deliveryReport),
    messages: readable(rawMessage),
    contacts: readable(contact),
  }),
});
const envelope = z.object({ entry: readable(z.object({ changes: readable(change) })) });

export type DeliveryReport = z.infer<typeof deliveryReport>;

export function checkSignature(rawBody: Buffer | string, signature = ""): void {
  const secret = environment().WHATSAPP_APP_SECRET;
  if (!secret) throw new ShopError("not_found", "This shop does not use WhatsApp's Cloud API.");
  const digest = createHmac("sha256", secret).update(rawBody).digest("hex");
  if (!isSameSecret(signature, `sha256=${digest}`)) {
    throw new ShopError("unauthorized", "The signature does not match the body.");
  }
}

const handshake = z.object({
  "hub.mode": z.literal("subscribe"),
  "hub.verify_token": z.string(),
  "hub.challenge": z.string(),
});

export function answerHandshake(query: URLSearchParams): string {
  const asked = handshake.safeParse(Object.fromEntries(query)).data;
  const token = environment().WHATSAPP_VERIFY_TOKEN;
  if (!asked || !token || !isSameSecret(asked["hub.verify_token"], token)) {
    throw new ShopError("forbidden", "The verify token does not match WHATSAPP_VERIFY_TOKEN.");
  }
  return asked["hub.challenge"];
}

export function readEvents(body: unknown): {
  reports: DeliveryReport[];
  messages: IncomingMessage[];
} {
  const values = (envelope.safeParse(body).data?.entry ?? [])
    .flatMap(({ changes }) => changes)
    .map(({ value }) => value);
  return {
    reports: values.flatMap(({ statuses }) => statuses),
    messages: values.flatMap(({ messages, contacts }) =>
      messages.flatMap((message) => toIncoming(message, contacts) ?? []),
    ),
  };
}
