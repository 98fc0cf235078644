import { type PaymentMethod, paymentObstacle } from "@lbl/domain/money/payment-method";
import type { OrderAccess } from "@lbl/domain/order/links";
import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { explain } from "../../api/store-error.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { BankDetails } from "./bank-details.tsx";
import { CancelButton } from "./cancel-button.tsx";
import { DateTime } from "./date-time.tsx";
import { useKnownOrder } from "./known-orders.ts";
import { useOrderAction } from "./order-actions.ts";
import { CONFIRMING, paymentWording } from "./payment-wording.ts";
import { restoreBasket } from "./restore-basket.ts";

interface Props {
  order: OwnTracking;
  access: OrderAccess;
  /** The shopper has just come back from paying. This much had been received before. */
  returned?: number;
  /** They have come back from PayFast without paying. */
  backedOut?: boolean;
}

/** The true state of an order's payment, and what its shopper can do about it. */
export function PaymentPanel({ order, access, returned, backedOut }: Props): ReactNode {
  const shop = useShop();
  const navigate = useNavigate();
  const [didNotPay, setDidNotPay] = useState(false);
  const tried =
    useKnownOrder(order.reference)?.tried_payfast === true || backedOut === true || didNotPay;
  const backToCart = (): void => {
    // An order that the owner made, or gave a line in their own words, cannot go in a cart.
    if (order.basket.length === 0) return;
    restoreBasket(order, access);
    void navigate({ to: "/cart" }).then(() => {
      toast({ title: "Order cancelled", description: "Its items are back in your cart." });
    });
  };
  const action = useOrderAction(access, backToCart);

  const state = order.payment_state;
  const isAwaited = returned !== undefined && order.amount_received <= returned;
  const presumed = isAwaited && !didNotPay && state === "awaiting_payfast";
  const unpaid = !presumed && (state === "awaiting_payfast" || state === "awaiting_transfer");
  const { title, text } = presumed ? CONFIRMING : paymentWording(order);
  const offers = (method: PaymentMethod): boolean =>
    shop.payment_methods.includes(method) && !paymentObstacle(method, order.amount_due_now);
  const again = tried ? "Pay again with PayFast" : "Pay with PayFast";
  const payLabel = order.on_deposit ? "Pay the balance with PayFast" : again;
  const button = (does: PaymentMethod, label: string, main = false): ReactNode => (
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
      {order.amount_refunded > 0 && state !== "refunded" && (
        <Notice>
          We have refunded {formatRand(order.amount_refunded)}. It can take a few days to show.
        </Notice>
      )}
      {order.bank_transfer && <BankDetails transfer={order.bank_transfer} />}
      {unpaid && order.pay_by && (
        <p className="text-sm text-muted">
          Unless it is paid by <DateTime iso={order.pay_by} />, the order is cancelled.
        </p>
      )}
      {action.error && <Notice tone="bad">{explain(action.error)}</Notice>}
      <WhenReady className="grid gap-3 empty:hidden">
        {unpaid &&
          offers("payfast") &&
          (state === "awaiting_payfast"
            ? button("payfast", payLabel, !order.on_deposit || order.balance_asked)
            : button("payfast", "Pay by card or instant EFT instead"))}
        {unpaid &&
          state === "awaiting_payfast" &&
          offers("bank-transfer") &&
          button("bank-transfer", "Switch to bank transfer")}
        {unpaid && order.can_cancel && (
          <CancelButton
            mayHavePaid={state === "awaiting_transfer" || didNotPay}
            restoresCart={order.basket.length > 0}
            busy={action.isPending}
            onCancel={() => action.mutate("cancel")}
          />
        )}
        {state === "nothing_due" && order.basket.length > 0 && (
          <Button look="plain" busy={action.isPending} onClick={backToCart}>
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
