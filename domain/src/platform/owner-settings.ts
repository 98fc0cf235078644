import { z } from "zod";
import { amount } from "../values/fields.ts";
import type { Issue } from "../values/shop-error.ts";
import { type Settings, settingsSchema } from "./settings.ts";

/** These three are kept in Medusa's shipping options. */
const shippingPrices = z.object({
  locker_to_locker_price: amount,
  locker_to_door_price: amount,
  free_shipping_from: amount.refine((rand) => rand > 0, "Must be more than R 0.00."),
});

export const ownerSettingsSchema = settingsSchema.extend(shippingPrices.shape);

/** Any part of the settings. */
export const settingsChange = ownerSettingsSchema
  .partial()
  .extend({
    password: z.string().max(1000).optional().describe("Needed to change the bank details"),
  })
  .strict();

export type ShippingPrices = z.infer<typeof shippingPrices>;
export type OwnerSettings = z.infer<typeof ownerSettingsSchema>;
export type SettingsChange = z.infer<typeof settingsChange>;

export const PASSWORD_NEEDED = "Enter your password to change the bank details.";

/** What is wrong with settings whose values are each fine alone. */
export function settingsConflicts(settings: Settings): Issue[] {
  if (settings.transfer_expiry_days >= settings.transfer_overdue_days) return [];
  const message = "An order cannot be cancelled before it is overdue.";
  return [{ path: "transfer_expiry_days", message }];
}
