import type { OwnTracking } from "@lbl/domain/api/tracking";
import { formatRand } from "@lbl/domain/money";
import type { OrderAccess } from "@lbl/domain/order-links";
import { type PaymentMethod, paymentObstacle } from "@lbl/domain/payment-method";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { explain } from "../../api/store-error.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { BankDetails } from "./bank-details.tsx";
import { Moment } from "./moment.tsx";
import { type OrderAction, putBackInBasket, useOrderAction } from "./order-actions.ts";

/** PayFast sends the shopper back before or after it tells the shop, so a return proves nothing. */
const CONFIRMING = {
  title: "Confirming your payment",
  text: "We are waiting for PayFast to confirm it. This page changes by itself, and you can safely close it.",
};

function wording(order: OwnTracking): { title: string; text: string } {
  const due = formatRand(order.amount_due);
  switch (order.payment_state) {
    case "awaiting_transfer":
      return {
        title: "Awaiting your transfer",
        text: `Please pay ${due} with the reference below, so that we can match it to your order.`,
      };
    case "awaiting_payfast":
      return {
        title: "Awaiting payment",
        text: `We are holding your order. ${due} is still to pay.`,
      };
    case "confirming":
      return CONFIRMING;
    case "paid":
      return { title: "Payment received", text: "Thank you. Your order is paid in full." };
    case "refund_owed":
      return {
        title: "Refund on its way",
        text: "This order was cancelled, and we owe you what you paid.",
      };
    case "refunded":
      return {
        title: "Refunded",
        text: "We have sent your money back. It can take a few days to show.",
      };
    case "nothing_due":
      return { title: "Nothing to pay", text: "This order was cancelled before it was paid." };
  }
}

interface Props {
  order: OwnTracking;
  access: OrderAccess;
  /** The shopper has just come back from paying. */
  returned?: boolean;
  onBasketRestored?: (order: OwnTracking) => void;
}

/** The true state of an order's payment, and what its shopper can do about it. */
export function PaymentPanel({ order, access, returned, onBasketRestored }: Props): ReactNode {
  const shop = useShop();
  const navigate = useNavigate();
  const [didNotPay, setDidNotPay] = useState(false);
  const restoreBasket = (): void => {
    putBackInBasket(order);
    onBasketRestored?.(order);
    void navigate({ to: "/cart" }).then(() => {
      toast({ title: "Order cancelled", description: "Its items are back in your cart." });
    });
  };
  const action = useOrderAction(access, restoreBasket);

  const state = order.payment_state;
  const presumed = returned === true && !didNotPay && state === "awaiting_payfast";
  const unpaid = !presumed && (state === "awaiting_payfast" || state === "awaiting_transfer");
  const { title, text } = presumed ? CONFIRMING : wording(order);
  const offers = (method: PaymentMethod): boolean =>
    shop.payment_methods.includes(method) && !paymentObstacle(method, order.amount_due);
  const button = (does: OrderAction, label: string, main = false): ReactNode => (
    <Button
      look={main ? "primary" : "plain"}
      busy={action.isPending}
      onClick={() => {
        action.mutate(does);
      }}
    >
      {label}
    </Button>
  );

  return (
    <section
      aria-label="Payment"
      className={`card space-y-4 ${state === "paid" ? "border-transparent bg-good-wash" : ""}`}
    >
      <div role="status">
        <h2 className="text-2xl">{title}</h2>
        <p className="mt-1 text-muted">{text}</p>
      </div>
      {unpaid && order.amount_received > 0 && (
        <Notice>We have received {formatRand(order.amount_received)} so far.</Notice>
      )}
      {order.bank_transfer && <BankDetails transfer={order.bank_transfer} />}
      {unpaid && order.pay_by && (
        <p className="text-sm text-muted">
          Unless it is paid by <Moment iso={order.pay_by} />, the order is cancelled.
        </p>
      )}
      {action.error && <Notice tone="bad">{explain(action.error)}</Notice>}
      <WhenReady className="grid gap-3 empty:hidden">
        {unpaid &&
          offers("payfast") &&
          (state === "awaiting_payfast"
            ? button("payfast", "Pay again with PayFast", true)
            : button("payfast", "Pay by card or instant EFT instead"))}
        {unpaid &&
          state === "awaiting_payfast" &&
          offers("bank-transfer") &&
          button("bank-transfer", "Switch to bank transfer")}
        {unpaid && order.can_cancel && button("cancel", "Cancel order and restore my cart")}
        {state === "nothing_due" && (
          <Button look="plain" busy={action.isPending} onClick={restoreBasket}>
            Put these items back in my cart
          </Button>
        )}
        {presumed && (
          <button
            className="link justify-self-start py-1 text-sm"
            onClick={() => {
              setDidNotPay(true);
            }}
          >
            I did not finish paying
          </button>
        )}
      </WhenReady>
    </section>
  );
}
