import type { Order } from "@lbl/domain/order/order";
import { CURRENCY } from "@lbl/domain/values/rand";
import type { MedusaContainer, PaymentSessionDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { providerId } from "../providers/provider-id";

/** The session that stands for "not paid yet". Each receipt gets one of its own beside it. */
export function openWaitingSession(
  container: MedusaContainer,
  order: Order,
): Promise<PaymentSessionDTO> {
  const context = { reference: order.reference, idempotency_key: order.reference };
  return container.resolve(Modules.PAYMENT).createPaymentSession(order.payment_collection_id, {
    provider_id: providerId(order.payment_method),
    currency_code: CURRENCY,
    amount: order.totals.total,
    data: {},
    context,
  });
}
