import type { OrderAccess } from "@lbl/domain/order-links";
import { Navigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { OrderContents } from "../order/order-contents.tsx";
import { OwnOrder } from "../order/own-order.tsx";
import { PaymentPanel } from "../order/payment-panel.tsx";
import { restoreDraft } from "./draft.ts";

/** Where PayFast's Cancel leads: the order stands, and the shopper chooses what becomes of it. */
export function ResumeOrder({ access }: { access: OrderAccess }): ReactNode {
  return (
    <OwnOrder access={access}>
      {(order) =>
        order.payment_state === "awaiting_payfast" || order.status === "cancelled" ? (
          <>
            <h1 className="pt-8 text-title sm:pt-12">
              {order.status === "cancelled"
                ? "This order was cancelled"
                : "Your payment was not completed"}
            </h1>
            <p className="mt-3 mb-8 text-lg text-muted">Order {order.reference}</p>
            <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
              <PaymentPanel order={order} access={access} onBasketRestored={restoreDraft} />
              <OrderContents order={order} />
            </div>
          </>
        ) : (
          <Navigate
            to="/order-confirmation"
            search={{ ref: access.reference, key: access.key }}
            replace
          />
        )
      }
    </OwnOrder>
  );
}
