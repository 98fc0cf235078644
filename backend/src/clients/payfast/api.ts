import { ShopError } from "@lbl/domain/values/shop-error";
import { z } from "@medusajs/framework/zod";
import type { PayfastAccount } from "./account";
import { apiSignature, type Field, parameterString } from "./signature";

/** As long as PayFast's own plugins wait. */
export const PAYFAST_TIMEOUT_MS = 15_000;

const FORM = { "content-type": "application/x-www-form-urlencoded" };

function noAnswer(cause: unknown): ShopError {
  return new ShopError("service_failed", "PayFast did not answer. Try again in a moment.", {
    cause,
  });
}

async function send(url: string, init: RequestInit): Promise<{ status: number; text: string }> {
  try {
    const signal = AbortSignal.timeout(PAYFAST_TIMEOUT_MS);
    const reply = await fetch(url, { ...init, signal, redirect: "error" });
    return { status: reply.status, text: await reply.text() };
  } catch (error) {
    throw noAnswer(error);
  }
}

/** Whether PayFast really sent a notice. Throws when it says neither yes nor no. */
export async function validateNotice(account: PayfastAccount, body: string): Promise<boolean> {
  const { status, text } = await send(account.validateUrl, { method: "POST", headers: FORM, body });
  const verdict = text.trim().split("\n")[0]?.trim().toUpperCase();
  if (status !== 200 || (verdict !== "VALID" && verdict !== "INVALID"))
    throw noAnswer(`HTTP ${status}`);
  return verdict === "VALID";
}

async function callApi(
  account: PayfastAccount,
  path: string,
  body?: Field[],
): Promise<{ status: number; json: unknown }> {
  const signed: Field[] = [
    ["merchant-id", account.merchantId],
    ["version", "v1"],
    ["timestamp", new Date().toISOString().replace(/\.\d+Z$/, "+00:00")],
  ];
  const signature = apiSignature([...signed, ...(body ?? [])], account.passphrase);
  const headers = { ...Object.fromEntries(signed), signature };
  const { status, text } = await send(
    account.apiUrl + path + (account.sandbox ? "?testing=true" : ""),
    body
      ? { method: "POST", headers: { ...headers, ...FORM }, body: parameterString(body) }
      : { headers },
  );
  try {
    return { status, json: JSON.parse(text) };
  } catch {
    throw noAnswer(`HTTP ${status}`);
  }
}

const envelope = z.object({
  data: z.object({ response: z.unknown().optional(), message: z.unknown().optional() }),
});

function refusal(json: unknown): string {
  const { message, response } = envelope.safeParse(json).data?.data ?? {};
  return [message, response].find((said) => typeof said === "string") ?? "no reason given";
}

const route = z.object({ method: z.string() }).optional();

/** Apart from the terms, which a reply that has reasons may leave out. */
const refundErrors = z.object({ errors: z.array(z.string()) });

const refundTerms = z.object({
  status: z.unknown().optional(),
  amount_available_for_refund: z.coerce.number().int(),
  refund_full: route,
  refund_partial: route,
});

export interface RefundTerms {
  availableCents: number;
  /** False where PayFast needs the buyer's bank details, as for an EFT, or cannot refund at all. */
  fullToSource: boolean;
  partToSource: boolean;
  /** PayFast refunds nothing for now, whatever is left of the payment. */
  unavailable: boolean;
  /** PayFast's own reasons, as a sentence with a space in front. Empty if it gave none. */
  why: string;
}

export async function queryRefund(
  account: PayfastAccount,
  paymentId: string,
): Promise<RefundTerms> {
  const { json } = await callApi(account, `/refunds/query/${encodeURIComponent(paymentId)}`);
  // The reply is documented both bare and inside the usual envelope.
  const reply = envelope.safeParse(json).data?.data.response ?? json;
  const errors = refundErrors.safeParse(reply).data?.errors ?? [];
  const reasons = errors.map((error) => error.trim().replace(/\.$/, "")).join("; ");
  const terms = refundTerms.safeParse(reply).data;
  if (!terms) {
    throw new ShopError(
      "service_failed",
      `PayFast could not look up the payment: ${reasons || refusal(json)}.`,
    );
  }
  return {
    availableCents: terms.amount_available_for_refund,
    fullToSource: terms.refund_full?.method === "PAYMENT_SOURCE",
    partToSource: terms.refund_partial?.method === "PAYMENT_SOURCE",
    unavailable: terms.status === "NOT_AVAILABLE",
    why: reasons && ` It says: ${reasons}.`,
  };
}

/** Throws when the outcome is not known. There is no idempotency key, so never just try again. */
export async function requestRefund(
  account: PayfastAccount,
  paymentId: string,
  { cents, reason }: { cents: number; reason: string },
): Promise<{ refused: string | null }> {
  const { status, json } = await callApi(account, `/refunds/${encodeURIComponent(paymentId)}`, [
    ["amount", String(cents)],
    ["reason", reason],
    ["notify_buyer", "1"],
  ]);
  if (status >= 400 && status < 500) return { refused: refusal(json) };
  const response = envelope.safeParse(json).data?.data.response;
  if (status !== 200 || typeof response !== "boolean") throw noAnswer(`HTTP ${status}`);
  return { refused: response ? null : refusal(json) };
}
