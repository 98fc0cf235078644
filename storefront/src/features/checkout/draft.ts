import {
  checkoutSchema,
  type Customer,
  customerSchema,
  type DeliveryChoice,
  deliveryChoiceSchema,
  itemSchema,
} from "@lbl/domain/api/checkout";
import { lockerSchema } from "@lbl/domain/api/locker";
import type { OwnTracking } from "@lbl/domain/api/tracking";
import { formatPhone } from "@lbl/domain/phone";
import { z } from "zod";
import { stored } from "../../browser/stored.ts";

const typed = z.string().catch("");

const draftSchema = z.object({
  first_name: typed,
  last_name: typed,
  email: typed,
  phone: typed,
  method: typed,
  locker: lockerSchema.nullable().catch(null),
  address: typed,
  suburb: typed,
  city: typed,
  province: typed,
  postal_code: typed,
  notes: typed,
  promo_code: typed,
  /** From the last review, so that the reference stays the same. */
  cart_id: typed,
  /** Set from the tap on Place Order until the shop has said yes or no. */
  placing: z
    .object({ checkout: checkoutSchema, items: z.array(itemSchema) })
    .nullable()
    .catch(null),
});

/** What the shopper has typed, exactly as they typed it. */
export type Draft = z.infer<typeof draftSchema>;

export type TypedField = Exclude<keyof Draft, "locker" | "placing">;

/** Kept for this tab only: it survives a reload, but is not left on a shared computer. */
export const storedDraft = stored(
  "sessionStorage",
  "checkout",
  (json): Draft => draftSchema.safeParse(json).data ?? draftSchema.parse({}),
);

export function changeDraft(change: Partial<Draft>): void {
  storedDraft.set({ ...storedDraft.get(), ...change });
}

export function readCustomer(draft: Draft): z.ZodSafeParseResult<Customer> {
  return customerSchema.safeParse(draft);
}

/** Only the chosen method's fields are kept, so a door delivery never carries a locker. */
export function readDelivery(draft: Draft): z.ZodSafeParseResult<DeliveryChoice> {
  return deliveryChoiceSchema.safeParse({
    ...draft,
    locker_code: draft.locker?.code,
    locker_name: draft.locker?.name,
  });
}

/** Puts a cancelled order's details back in the form. */
export function restoreDraft({ customer, delivery, notes }: OwnTracking): void {
  const phone = formatPhone(customer.phone);
  storedDraft.set(draftSchema.parse({ ...customer, ...delivery, phone, notes }));
}
