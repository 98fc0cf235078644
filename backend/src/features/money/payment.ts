import type { PlacedOrder } from "@lbl/domain/checkout/schemas";
import { ledgerOf } from "@lbl/domain/money/ledger";
import {
  PAYMENT_LABELS,
  PAYMENT_METHODS,
  type PaymentMethod,
  paymentObstacle,
} from "@lbl/domain/money/payment-method";
import type { BankTransfer, Payment } from "@lbl/domain/money/schemas";
import type { Order } from "@lbl/domain/order/order";
import type { Settings } from "@lbl/domain/platform/settings";
import { toRand } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { payfastAccount } from "../../clients/payfast/account";
import { payfastForm } from "../../clients/payfast/form";
import { environment } from "../../runtime/environment";
import { readSettings } from "../platform/settings";

/** Only what has been set up is offered. */
export function offeredPaymentMethods(settings: Settings): PaymentMethod[] {
  return PAYMENT_METHODS.filter((method) =>
    method === "payfast" ? payfastAccount() : settings.bank_account,
  );
}

export function checkPaymentMethod(
  method: PaymentMethod,
  amount: number,
  settings: Settings,
): void {
  if (amount === 0) return;
  const obstacle = offeredPaymentMethods(settings).includes(method)
    ? paymentObstacle(method, amount)
    : `${PAYMENT_LABELS[method]} is not offered by this shop.`;
  if (obstacle) throw invalidField("payment_method", obstacle);
}

export function bankTransferFor(order: Order, { bank_account }: Settings): BankTransfer | null {
  const { dueNow } = ledgerOf(order);
  if (dueNow === 0 || !bank_account || order.payment_method === "payfast") return null;
  return {
    method: "bank-transfer",
    ...bank_account,
    reference: order.reference,
    amount: toRand(dueNow),
  };
}

/** How to pay what is still due, by the order's method. Null when nothing is. */
export function paymentFor(order: Order, settings: Settings): Payment | null {
  const { dueNow } = ledgerOf(order);
  const account = payfastAccount();
  if (dueNow === 0 || !account || order.payment_method !== "payfast") {
    return bankTransferFor(order, settings);
  }
  const shop = { name: settings.name, url: environment().PUBLIC_URL };
  return payfastForm(order, toRand(dueNow), shop, account);
}

export async function placedOrderReply(
  container: MedusaContainer,
  order: Order,
): Promise<PlacedOrder> {
  return {
    order: { reference: order.reference, key: order.key, total: order.totals.total },
    payment: paymentFor(order, await readSettings(container)),
  };
}
