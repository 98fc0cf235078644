import { askedBy, type Method } from "@lbl/domain/money/payment-method";

/** The id under which Medusa knows a method's provider. To Medusa, all that is not PayFast is a transfer. */
export function providerId(method: Method): string {
  return `pp_${askedBy(method)}_shop`;
}
