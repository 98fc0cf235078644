import { createHash, timingSafeEqual } from "node:crypto";
import { line, requiredLine } from "@lbl/domain/values/fields";
import { parseInput } from "@lbl/domain/values/parse";
import { toCents } from "@lbl/domain/values/rand";
import { parseReference } from "@lbl/domain/values/reference";
import { invalidField } from "@lbl/domain/values/shop-error";
import { z } from "@medusajs/framework/zod";
import type { PayfastAccount } from "./account";
import { noticeSignature, parameterString } from "./signature";

/** A notification whose signature and merchant are right. PayFast has yet to confirm it. */
export interface Notice {
  id: string;
  reference: string;
  payment_id: string;
  /** Only COMPLETE reports money. */
  complete: boolean;
  cents: number;
  fee_cents: number;
  body: string;
}

const cents = z
  .string()
  .regex(/^(-?\d{1,7}(\.\d+)?)?$/, "Must be an amount in rand.")
  .default("")
  .transform((rand) => toCents(Number(rand)));

const noticeFields = z.object({
  m_payment_id: line(100).default(""),
  pf_payment_id: requiredLine(40),
  payment_status: requiredLine(40),
  amount_gross: cents,
  amount_fee: cents,
  merchant_id: z.string(),
});

/** Reads the raw body, because the signature depends on the order of its fields. */
export function readNotice(rawBody: string, account: PayfastAccount): Notice {
  const fields = [...new URLSearchParams(rawBody)];
  const [lastName, signature = ""] = fields.pop() ?? [];
  const expected = Buffer.from(noticeSignature(fields, account.passphrase));
  const given = Buffer.from(signature);
  const named = Object.fromEntries(fields);
  const wellFormed = lastName === "signature" && Object.keys(named).length === fields.length;
  if (!wellFormed || given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw invalidField("signature", "The signature does not match.");
  }

  const notice = parseInput(noticeFields, named);
  if (notice.merchant_id !== account.merchantId) {
    throw invalidField("merchant_id", "This notification is for another merchant.");
  }
  const body = parameterString(fields);
  return {
    id: createHash("sha256").update(body).digest("hex"),
    reference: parseReference(notice.m_payment_id) ?? notice.m_payment_id,
    payment_id: notice.pf_payment_id,
    complete: notice.payment_status === "COMPLETE" && notice.amount_gross > 0,
    cents: notice.amount_gross,
    fee_cents: Math.abs(notice.amount_fee),
    body,
  };
}
