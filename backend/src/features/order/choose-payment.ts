import { ledgerOf } from "@lbl/domain/money/ledger";
import type { PaymentMethod } from "@lbl/domain/money/payment-method";
import type { Payment } from "@lbl/domain/money/schemas";
import { leftToBuyer } from "@lbl/domain/order/completing";
import type { Order } from "@lbl/domain/order/order";
import { toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { checkPaymentMethod, paymentFor } from "../money/payment";
import { readSettings } from "../platform/settings";
import { changeOrder } from "./change-order";

function nothingToPay({ reference, status }: Order): ShopError {
  const state = status === "cancelled" ? "has been cancelled" : "is already paid";
  return new ShopError("not_allowed", `Order ${reference} ${state}.`);
}

/** The buyer pays later, or by the other method. */
export async function choosePayment(
  container: MedusaContainer,
  order: Order,
  payment_method: PaymentMethod,
): Promise<Payment> {
  const settings = await readSettings(container);
  const { dueNow } = ledgerOf(order);
  if (dueNow === 0) throw nothingToPay(order);
  if (leftToBuyer(order))
    throw new ShopError("not_allowed", "Give your details on the order's page first.");
  if (order.confirming) {
    throw new ShopError(
      "not_allowed",
      "We are confirming your payment with PayFast. Please do not pay again.",
    );
  }
  checkPaymentMethod(payment_method, toRand(dueNow), settings);
  const changed = await changeOrder(container, order.reference, {
    type: "setPaymentMethod",
    payment_method,
  });
  const payment = paymentFor(changed, settings);
  if (!payment) throw nothingToPay(changed);
  return payment;
}
