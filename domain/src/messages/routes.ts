import { z } from "zod";
import { deleted, queued, type Routes } from "../platform/route.ts";
import { repliesDone, inboxQuery, inboxSchema } from "./inbox-schemas.ts";
import {
  messageListQuery,
  messageListSchema,
  messageSchema,
  retryRequest,
  whatsappSetUpSchema,
  wordingRequest,
} from "./schemas.ts";
import { endpointSchema, newEndpoint } from "./webhook-schemas.ts";

const message = z.object({
  message: messageSchema.extend({ text: z.string().nullable(), html: z.string().nullable() }),
});

export const OWNER_ORDER_CHAT = {
  "POST /admin/shop/orders/:reference/whatsapp": {
    summary: "A link to a chat with the buyer, with the update filled in",
    answer: z.object({ url: z.string() }),
  },
} satisfies Routes;

export const OWNER_MESSAGES = {
  "GET /admin/shop/messages": {
    summary: "List e-mails, WhatsApp messages and webhooks",
    query: messageListQuery,
    answer: messageListSchema,
  },
  "GET /admin/shop/messages/:id": { summary: "One message, with its text", answer: message },
  "DELETE /admin/shop/messages/:id": { summary: "Give up on a failed message", answer: message },
  "POST /admin/shop/messages/retry": {
    summary: "Try failed messages again",
    body: retryRequest,
    answer: queued,
  },
  "GET /admin/shop/replies": {
    summary: "List what people wrote to the shop's WhatsApp number",
    query: inboxQuery,
    answer: inboxSchema,
  },
  "POST /admin/shop/replies": {
    summary: "Mark replies as done, or not",
    body: repliesDone,
    answer: repliesDone,
  },
  "GET /admin/shop/whatsapp": { summary: "The wording of updates", answer: whatsappSetUpSchema },
  "POST /admin/shop/whatsapp": {
    summary: "Change the wording of updates",
    body: wordingRequest,
    answer: whatsappSetUpSchema,
  },
  "GET /admin/shop/webhooks": {
    summary: "List the addresses that get webhooks",
    answer: z.object({ webhooks: z.array(endpointSchema) }),
  },
  "POST /admin/shop/webhooks": {
    summary: "Add an address for webhooks",
    body: newEndpoint,
    answer: z.object({ webhook: endpointSchema }),
  },
  "POST /admin/shop/webhooks/:id/test": { summary: "Send a test event", answer: queued },
  "DELETE /admin/shop/webhooks/:id": { summary: "Remove an address", answer: deleted },
} satisfies Routes;

export const WHATSAPP_HOOKS = {
  "GET /hooks/whatsapp": { summary: "Meta's handshake", answer: "text/plain" },
  "POST /hooks/whatsapp": { summary: "Meta's signed events", answer: "text/plain" },
} satisfies Routes;
