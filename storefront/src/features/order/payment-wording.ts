import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { formatRand } from "@lbl/domain/values/rand";

/** PayFast sends the shopper back before or after it tells the shop, so a return proves nothing. */
export const CONFIRMING = {
  title: "Confirming your payment",
  text: "We are waiting for PayFast to confirm it. This page changes by itself, and you can safely close it.",
};

export function paymentWording(order: OwnTracking): { title: string; text: string } {
  const due = formatRand(order.amount_due_now);
  if (order.on_deposit && order.payment_state !== "confirming") {
    return !order.balance_asked
      ? {
          title: "Deposit received",
          text: `Thank you. The balance of ${due} is due when the printing is done. You may pay it sooner.`,
        }
      : {
          title: "The balance is due",
          text: `The printing is done. Please pay the balance of ${due}.`,
        };
  }
  if (order.amount_due_now < order.amount_due && order.payment_state !== "confirming") {
    const rest = formatRand(order.amount_due - order.amount_due_now);
    return {
      title: "Awaiting your deposit",
      text: `Please pay ${due}, and we start. The other ${rest} is due when the printing is done.`,
    };
  }
  switch (order.payment_state) {
    case "awaiting_transfer":
      return {
        title: "Awaiting your transfer",
        text: order.bank_transfer
          ? `Please pay ${due} with the reference below, so that we can match it to your order.`
          : `${due} is still to pay, but we cannot show our bank details just now. Please contact us.`,
      };
    case "awaiting_payfast":
      return {
        title: "Awaiting payment",
        text: `We are holding your order. ${due} is still to pay.`,
      };
    case "confirming":
      return CONFIRMING;
    case "paid":
      if (order.replacement)
        return {
          title: "Free replacement",
          text: "We are sending this again. There is nothing to pay.",
        };
      return { title: "Payment received", text: "Thank you. Your order is paid in full." };
    case "refund_owed":
      return {
        title: "Refund on its way",
        text: `This order was cancelled, and we owe you ${formatRand(order.amount_received - order.amount_refunded)}.`,
      };
    case "refunded":
      return {
        title: "Refunded",
        text: `We have sent your ${formatRand(order.amount_refunded)} back. It can take a few days to show.`,
      };
    case "nothing_due":
      return { title: "Nothing to pay", text: "This order was cancelled before it was paid." };
  }
}
