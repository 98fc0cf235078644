import { toCents } from "../values/rand.ts";

export const PAYMENT_METHODS = ["payfast", "bank-transfer"] as const;

export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const PAYMENT_LABELS: Record<PaymentMethod, string> = {
  payfast: "Card or instant EFT (PayFast)",
  "bank-transfer": "Bank transfer (EFT)",
};

/** PayFast refuses anything smaller, in rand. */
export const PAYFAST_MINIMUM = 5;

/** Why a method cannot take this amount, or null when it can. */
export function paymentObstacle(method: PaymentMethod, amount: number): string | null {
  return method === "payfast" && toCents(amount) < toCents(PAYFAST_MINIMUM)
    ? "PayFast takes payments of R 5.00 or more. Please pay by bank transfer."
    : null;
}
