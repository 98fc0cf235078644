import { z } from "zod";
import { storedTime } from "../values/fields.ts";
import { EVERY_METHOD } from "./payment-method.ts";

/** What an order's ledger is made of. A mistaken entry is voided, never deleted. */

export const RECEIPT_SOURCES = ["payfast", "owner", "statement", "import"] as const;

/** The only thing that pays an order. */
export const receiptSchema = z.object({
  id: z.string(),
  source: z.enum(RECEIPT_SOURCES),
  method: z.enum(EVERY_METHOD),
  /** Names the payment at its source, and is unique there: PayFast's payment id, for one. */
  source_id: z.string(),
  /** A checksum of a statement line's words, by which it is known when it is imported again. */
  text_checksum: z.int().nullable(),
  /** The owner had recorded it before a statement's credit was matched to it. */
  was_marked: z.boolean(),
  cents: z.int(),
  fee_cents: z.int(),
  at: storedTime,
  voided_at: storedTime.nullable(),
});

/** `by_hand` is from the owner's bank. Only `payfast` moves money: the others record that it has moved. */
export const REFUND_METHODS = ["payfast", "by_hand", "cash", "card-machine"] as const;

/** `unconfirmed` is a request to PayFast that has no answer yet: it may or may not have paid. */
export const REFUND_STATES = ["unconfirmed", "done", "failed"] as const;

/** So many of a line that came back with a refund. */
export const returnSchema = z.object({ id: z.string(), quantity: z.int(), restock: z.boolean() });

/** Money sent back out of one receipt. */
export const refundSchema = z.object({
  id: z.string(),
  receipt_id: z.string(),
  /** Chosen by the caller, so that a repeated request refunds once. */
  request_id: z.string(),
  method: z.enum(REFUND_METHODS),
  state: z.enum(REFUND_STATES),
  cents: z.int(),
  reason: z.string(),
  /** On the first row only, of a refund that came out of several receipts. */
  returned: z.array(returnSchema),
  /** What PayFast could still refund just before the request; less later means that it paid. */
  refundable_before_cents: z.int().nullable(),
  at: storedTime,
});

export const CHARGE_KINDS = ["amendment", "write_off", "kept_excess"] as const;

/** A change to what the buyer is charged, after the order was placed. */
export const chargeSchema = z.object({
  id: z.string(),
  kind: z.enum(CHARGE_KINDS),
  /** Negative only for an amendment that lowers the total. */
  cents: z.int(),
  /** By how much an amendment changed the order's VAT. */
  vat_cents: z.int(),
  /** What an amendment changed, or what a write-off is for, in words. */
  summary: z.string(),
  at: storedTime,
  voided_at: storedTime.nullable(),
});

export type Receipt = z.infer<typeof receiptSchema>;
export type Return = z.infer<typeof returnSchema>;
export type Refund = z.infer<typeof refundSchema>;
export type Charge = z.infer<typeof chargeSchema>;

/** The day that the bank gave a receipt from a statement. See `creditId`. */
export function bankDate({ source, source_id }: Receipt): string | null {
  return source === "statement" ? (source_id.split(":")[1] ?? null) : null;
}
