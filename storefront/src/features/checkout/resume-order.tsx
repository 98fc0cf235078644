import { Navigate, useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { orderSearch, useKnownOrder } from "../order/known-orders.ts";
import { OrderContents } from "../order/order-contents.tsx";
import { OwnOrder } from "../order/own-order.tsx";
import { PaymentPanel } from "../order/payment-panel.tsx";

/**
 * An order that stands unpaid: the shopper chooses what becomes of it. PayFast's Cancel leads here
 * with the key in the URL. So does a reload of the payment dialog, which history tells apart.
 */
export function ResumeOrder(props: { reference: string; orderKey?: string }): ReactNode {
  const { reference } = props;
  const known = useKnownOrder(reference);
  const placedHere = useLocation({ select: ({ state }) => state.placed === reference });
  const key = props.orderKey ?? known?.key;
  if (!key) return <Navigate to="/track/$reference" params={{ reference }} replace />;
  const access = { reference, key };
  const tried = (props.orderKey !== undefined && !placedHere) || known?.tried_payfast;
  const unpaid = tried ? "Your payment was not completed" : "Complete Your Payment";
  return (
    <OwnOrder access={access}>
      {(order) =>
        order.payment_state === "awaiting_payfast" || order.status === "cancelled" ? (
          <>
            <h1 className="pt-8 text-title sm:pt-12">
              {order.status === "cancelled" ? "This order was cancelled" : unpaid}
            </h1>
            <p className="mt-3 mb-8 text-lg text-muted">Order {order.reference}</p>
            <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
              <PaymentPanel order={order} access={access} backedOut={tried} />
              <OrderContents order={order} />
            </div>
          </>
        ) : (
          <Navigate to="/order-confirmation" search={orderSearch(access)} replace />
        )
      }
    </OwnOrder>
  );
}
