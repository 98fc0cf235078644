import { z } from "zod";
import { type Delivery, deliverySchema, storedAddressSchema } from "../delivery/schemas.ts";
import { type Line, lineSchema } from "../line/line.ts";
import { EVERY_METHOD } from "../money/payment-method.ts";
import { chargeSchema, receiptSchema, refundSchema } from "../money/records.ts";
import { storedTime } from "../values/fields.ts";
import { invalidField } from "../values/shop-error.ts";
import { jobSchema } from "../workshop/jobs.ts";
import { companySchema } from "./company.ts";
import { discountSchema } from "./pricing.ts";
import { type Customer, storedCustomerSchema, totalsSchema } from "./schemas.ts";
import { ORDER_STATUSES } from "./status.ts";

export const ORDER_SOURCES = ["site", "owner", "quotation", "replacement", "import"] as const;

const statusEntrySchema = z.object({
  id: z.string(),
  status: z.enum(ORDER_STATUSES),
  waybill_number: z.string().nullable(),
  at: storedTime,
  /** An undone entry is kept for the owner and hidden from the buyer. */
  undone_at: storedTime.nullable(),
});

export const acceptedQuotation = z.object({
  id: z.string(),
  number: z.string(),
  revision: z.int(),
});

/** What was agreed with the buyer. Lines and totals change only by an amendment. */
export const orderContentsSchema = z.object({
  /** Any field may be empty, on an order that the owner took. */
  customer: storedCustomerSchema,
  billing_address: storedAddressSchema.nullable(),
  company: companySchema.nullable().default(null),
  quotation: acceptedQuotation.nullable().default(null),
  delivery: deliverySchema,
  notes: z.string().nullable(),
  lines: z.array(lineSchema),
  /** Taken off by an amendment. Medusa and the stock still know them by their ids. */
  removed_lines: z.array(lineSchema),
  discounts: z.array(discountSchema),
  /** The code that its buyer typed, to go back in the basket with its items. */
  promo_code: z.string().nullable(),
  /** The owner or a promotion set the price of shipping, so it does not follow the goods. */
  shipping_is_set: z.boolean(),
  /** Its promotion makes shipping free by whichever method. */
  ships_free: z.boolean().optional(),
  totals: totalsSchema,
  /** The part of the total that is VAT. */
  vat_cents: z.int(),
  /** Null when it has no VAT. The number is the shop's at the first payment. */
  vat: z.object({ percent: z.number(), number: z.string().nullable() }).nullable(),
  /** The amount at which work may start. 0 means the whole price. */
  deposit_cents: z.int(),
  /** What the buyer still gives from the order's link: their details, or those and the delivery. */
  left_to_buyer: z.enum(["details", "delivery"]).nullable().default(null),
  /** From the old site. History came in closed, and is in no queue or to-do. A payment here may reopen it. */
  moved_in: z
    .object({
      old_id: z.string(),
      at: storedTime,
      is_history: z.boolean(),
      is_reopened: z.boolean(),
    })
    .nullable()
    .default(null),
  /** For the owner's eyes only. */
  private_notes: z
    .array(z.object({ id: z.string(), text: z.string(), at: storedTime }))
    .default([]),
});

/** A placed order. Its lists are oldest first. */
export const orderSchema = orderContentsSchema.extend({
  id: z.string(),
  reference: z.string(),
  key: z.string(),
  source: z.enum(ORDER_SOURCES),
  /** The reference of the order whose goods this one sends again. */
  replaces: z.string().nullable(),
  replacements: z.array(z.string()),
  medusa_order_id: z.string(),
  payment_collection_id: z.string(),
  status: z.enum(ORDER_STATUSES),
  delivered: z.boolean(),
  waybill_number: z.string().nullable(),
  whatsapp_updates: z.boolean(),
  payment_method: z.enum(EVERY_METHOD),
  method_chosen_at: storedTime,
  /** The day of dispatch that the buyer was given when work could start. */
  promised_on: z.string().nullable(),
  placed_at: storedTime,
  changed_at: storedTime,
  reminded_at: storedTime.nullable(),
  /** When the owner said that it goes out although it was refunded in full. */
  goes_out_at: storedTime.nullable(),
  closed_at: storedTime.nullable(),
  removed_at: storedTime.nullable(),
  erased_at: storedTime.nullable(),
  history: z.array(statusEntrySchema),
  charges: z.array(chargeSchema),
  receipts: z.array(receiptSchema),
  refunds: z.array(refundSchema),
  jobs: z.array(jobSchema),
  /** PayFast has reported a payment that is still being checked. */
  confirming: z.boolean(),
});

export type StatusEntry = z.infer<typeof statusEntrySchema>;
export type OrderContents = z.infer<typeof orderContentsSchema>;
export type Order = z.infer<typeof orderSchema>;

export function fullName({
  first_name,
  last_name,
}: Pick<Customer, "first_name" | "last_name">): string {
  return `${first_name} ${last_name}`.trim() || "Customer";
}

/** Whom its invoice is made out to. */
export function buyerName({ company, customer }: Pick<Order, "company" | "customer">): string {
  return company?.name ?? fullName(customer);
}

/** For strangers. Someone who typed their whole name as their first name is not given away either. */
export function shortName({ customer }: Pick<Order, "customer">): string {
  const [given = ""] = customer.first_name.split(" ");
  const [initial = ""] = customer.last_name;
  return fullName({ first_name: given, last_name: initial && `${initial.toUpperCase()}.` });
}

/** What follows "Hi". */
export function givenName({ first_name }: Pick<Customer, "first_name">): string {
  return first_name || "there";
}

export function liveHistory({ history }: Pick<Order, "history">): StatusEntry[] {
  return history.filter((entry) => !entry.undone_at);
}

/** Cancelled and closed are final. */
export function isFinal(order: Order): boolean {
  return order.status === "cancelled" || order.closed_at !== null;
}

/** 1 when placed, and one more with each amendment. */
export function revisionOf({ charges }: Order): number {
  return 1 + charges.filter(({ kind }) => kind === "amendment").length;
}

/** The line that the entry at `index` of a request's `list` names, which no earlier entry may name too. */
export function lineNamed(
  { lines }: Order,
  entries: { id?: string }[],
  index: number,
  list = "items",
): Line {
  const line = lines.find(({ id }) => id === entries[index]?.id);
  if (!line) throw invalidField(`${list}.${index}.id`, "This order has no such line.");
  if (entries.findIndex(({ id }) => id === line.id) < index) {
    throw invalidField(`${list}.${index}.id`, "This line is in the list twice.");
  }
  return line;
}

/** The town that an order goes to, which lists show and search. */
export function destinationTown(delivery: Delivery): string | null {
  if (delivery.method === "locker-to-door") return delivery.city;
  return delivery.method === "locker-to-locker" ? delivery.locker.town : null;
}
