import { entriesOf } from "@lbl/domain/money/entries";
import { ledgerOf } from "@lbl/domain/money/ledger";
import type { Order } from "@lbl/domain/order/order";
import { CURRENCY, toRand } from "@lbl/domain/values/rand";
import type { CreatePaymentSessionDTO } from "@medusajs/framework/types";
import { providerId } from "../providers/provider-id";

/** In rand. Less a write-off, so that Medusa calls the order paid when the shop does. */
export function amountToCollect(order: Order): number {
  const { price, writtenOff } = ledgerOf(order);
  return toRand(price - writtenOff);
}

/** One payment is all that has happened to its money. If it was placed so, it needs no waiting session. */
export function isPaidAtOnce(order: Order): boolean {
  return (
    entriesOf(order).filter(({ kind }) => kind !== "cancellation").length === 1 &&
    ledgerOf(order).held === ledgerOf(order).price
  );
}

/** The session that stands for "not paid yet". Each receipt gets one of its own beside it. */
export function waitingSession(order: Order): CreatePaymentSessionDTO {
  const context = { reference: order.reference, idempotency_key: order.reference };
  return {
    provider_id: providerId(order.payment_method),
    currency_code: CURRENCY,
    amount: amountToCollect(order),
    data: {},
    context,
  };
}
