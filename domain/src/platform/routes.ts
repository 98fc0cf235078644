import { z } from "zod";
import { ownerSettingsSchema, settingsChange } from "./owner-settings.ts";
import type { Routes } from "./route.ts";

const settings = z.object({ settings: ownerSettingsSchema });

export const HEALTH = {
  "GET /health": {
    summary: "Whether pages, API and database all work",
    answer: z.object({ status: z.literal("ok") }),
  },
} satisfies Routes;

export const OWNER_EVENTS = {
  "GET /admin/shop/events": {
    summary: "Hear that something has changed",
    answer: z.object({ topic: z.string() }),
    events: true,
  },
} satisfies Routes;

export const OWNER_SHOP = {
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
} satisfies Routes;
