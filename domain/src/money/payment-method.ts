import { toCents } from "../values/rand.ts";

/** The ways to pay that a buyer can choose on the site. */
export const PAYMENT_METHODS = ["payfast", "bank-transfer"] as const;

/** Those that only the owner can vouch for. */
export const OWNER_METHODS = ["cash", "card-machine", "bank-transfer"] as const;

export const EVERY_METHOD = [...OWNER_METHODS, "payfast"] as const;

export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export type OwnerMethod = (typeof OWNER_METHODS)[number];
export type Method = (typeof EVERY_METHOD)[number];

/** As the owner's pages and the books have them. */
export const METHOD_NAMES: Record<Method, string> = {
  cash: "Cash",
  "card-machine": "Card machine",
  "bank-transfer": "Bank transfer",
  payfast: "PayFast",
};

/** How a buyer is asked for what is still due. After cash or the card machine, that is by transfer. */
export function askedBy(method: Method): PaymentMethod {
  return method === "payfast" ? method : "bank-transfer";
}

/** There is no coin under 10c, and the custom is to round down. */
export function inCoins(cents: number): number {
  return cents - (cents % 10) || cents;
}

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
