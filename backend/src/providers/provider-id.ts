import type { PaymentMethod } from "@lbl/domain/money/payment-method";

/** The id under which Medusa knows a method's provider. */
export function providerId(method: PaymentMethod): string {
  return `pp_${method}_shop`;
}
