import { z } from "zod";
import { requiredLine } from "../values/fields.ts";
import { ALERT_KINDS } from "./alert.ts";

const key = (bytes: number): z.ZodString =>
  requiredLine(200).regex(
    new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`),
    `Must be ${bytes} bytes in base64url.`,
  );

const subscription = z
  .object({ endpoint: requiredLine(2000), keys: z.object({ p256dh: key(65), auth: key(16) }) })
  .describe("A browser's PushSubscription, as JSON");

const kinds = z
  .array(z.enum(ALERT_KINDS, `Choose from ${ALERT_KINDS.join(", ")}.`))
  .max(20, "Name each kind once.")
  .overwrite((ticked) => ALERT_KINDS.filter((kind) => ticked.includes(kind)));

export const newDevice = z.object({
  subscription,
  kinds: kinds.optional().describe("All of them for a new device, if left out"),
});

export const deviceChange = z.object({ subscription, kinds }).partial();

/** Its subscription is a secret, and is never given back. */
export const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  kinds: z.array(z.enum(ALERT_KINDS)),
  is_this: z.boolean().describe("Whether it is the browser that asks"),
  added_at: z.iso.datetime(),
  tried_at: z.iso.datetime().nullable().describe("When an alert was last sent to it, or tried"),
  failure: z.string().nullable().describe("Why that try failed"),
});

export const alertSetUpSchema = z.object({
  public_key: z.string().describe("The applicationServerKey to subscribe with"),
  devices: z.array(deviceSchema),
});

export type Subscription = z.infer<typeof subscription>;
export type NewDevice = z.infer<typeof newDevice>;
export type DeviceChange = z.infer<typeof deviceChange>;
export type Device = z.infer<typeof deviceSchema>;
export type AlertSetUp = z.infer<typeof alertSetUpSchema>;
