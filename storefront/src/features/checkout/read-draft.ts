import {
  type Delivery,
  type DeliveryChoice,
  deliveryChoiceSchema,
  type StreetAddress,
  streetAddressSchema,
} from "@lbl/domain/delivery/schemas";
import { type Customer, customerSchema } from "@lbl/domain/order/schemas";
import type { z } from "zod";
import type { Draft } from "./draft.ts";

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

/** It uses the fields of a door delivery, which needs none. */
export function readBillingAddress(draft: Draft): z.ZodSafeParseResult<StreetAddress> {
  return streetAddressSchema.safeParse(draft);
}

export function shownDelivery(delivery: DeliveryChoice, { locker }: Draft): Delivery | undefined {
  if (delivery.method !== "locker-to-locker") return delivery;
  return locker ? { method: delivery.method, locker } : undefined;
}
