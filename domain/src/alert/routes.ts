import { z } from "zod";
import { deleted, queued, type Routes } from "../platform/route.ts";
import { alertSetUpSchema, deviceChange, deviceSchema, newDevice } from "./schemas.ts";

const device = z.object({ device: deviceSchema });

export const OWNER_ALERTS = {
  "GET /admin/shop/alerts": {
    summary: "The devices that get alerts, and the key to subscribe with",
    answer: alertSetUpSchema,
  },
  "POST /admin/shop/alerts/devices": {
    summary: "Turn alerts on for a device",
    body: newDevice,
    answer: device,
  },
  "POST /admin/shop/alerts/devices/:id": {
    summary: "Choose a device's alerts, or renew its subscription",
    body: deviceChange,
    answer: device,
  },
  "POST /admin/shop/alerts/devices/:id/test": { summary: "Send a test alert", answer: queued },
  "DELETE /admin/shop/alerts/devices/:id": {
    summary: "Turn a device's alerts off",
    answer: deleted,
  },
} satisfies Routes;
