import {
  type Delivery,
  type DeliveryChoice,
  deliveryChoiceSchema,
  type StreetAddress,
  streetAddressSchema,
} from "@lbl/domain/delivery/schemas";
import { type Company, companyRequest } from "@lbl/domain/order/company";
import { type Customer, customerSchema } from "@lbl/domain/order/schemas";
import { z } from "zod";
import type { Draft } from "./draft.ts";

export function readCustomer(draft: Draft): z.ZodSafeParseResult<Customer> {
  return customerSchema.safeParse(draft);
}

const { name, address, vat_number, order_number } = companyRequest.shape;

/** Its issues are named as the form's fields are. */
const companyFields = z
  .object({
    company_name: name,
    company_address: address,
    company_vat_number: vat_number,
    company_order_number: order_number,
  })
  .transform((typed) => ({
    name: typed.company_name,
    address: typed.company_address,
    vat_number: typed.company_vat_number,
    order_number: typed.company_order_number,
  }));

export function namesCompany(draft: Draft): boolean {
  return [
    draft.company_name,
    draft.company_address,
    draft.company_vat_number,
    draft.company_order_number,
  ].some((text) => text.trim());
}

/** Null while all its fields are empty. */
export function readCompany(draft: Draft): z.ZodSafeParseResult<Company | null> {
  return namesCompany(draft) ? companyFields.safeParse(draft) : { success: true, data: null };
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
