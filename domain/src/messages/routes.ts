import { z } from "zod";
import { ownerSettingsSchema, settingsChange } from "../platform/owner-settings.ts";
import { deleted, queued, type Routes } from "../platform/route.ts";
import { todaySchema } from "../today/schemas.ts";
import { inboxMarks, inboxQuery, inboxSchema } from "./inbox-schemas.ts";
import {
  messageListQuery,
  messageListSchema,
  messageSchema,
  retryRequest,
  whatsappSetUpSchema,
  wordingRequest,
} from "./schemas.ts";
import { endpointSchema, newEndpoint } from "./webhook-schemas.ts";

const settings = z.object({ settings: ownerSettingsSchema });
const message = z.object({
  message: messageSchema.extend({ text: z.string().nullable(), html: z.string().nullable() }),
});

export const OWNER_MESSAGES: Routes = {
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
    body: inboxMarks,
    answer: inboxMarks,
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
};

export const OWNER_SHOP: Routes = {
  "GET /admin/shop/today": { summary: "The day's work", answer: z.object({ today: todaySchema }) },
  "GET /admin/shop/settings": { summary: "The shop's settings", answer: settings },
  "POST /admin/shop/settings": {
    summary: "Change settings",
    body: settingsChange,
    answer: settings,
  },
  "POST /admin/shop/jobs/:name": {
    summary: "Run a scheduled job now",
    answer: z.object({ job: z.string(), done: z.literal(true) }),
  },
};
