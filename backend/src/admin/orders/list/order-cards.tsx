import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ReactNode } from "react";
import { OrderStatusBadge, PaymentBadge } from "../badges";
import { OrderSummary } from "../order-summary";
import { DeliveredToggle, PaidToggle } from "../toggles";
import { DeleteButton } from "./delete-button";

export function OrderCards({ orders }: { orders: OwnerOrder[] }): ReactNode {
  return (
    <ul aria-label="Orders" className="bg-ui-bg-subtle grid gap-2 p-2 md:grid-cols-2">
      {orders.map((order) => (
        <li
          key={order.reference}
          className="bg-ui-bg-base shadow-elevation-card-rest flex min-w-0 flex-col gap-2 rounded-lg px-3 pt-3"
        >
          <OrderSummary order={order} />
          <div className="txt-small text-ui-fg-subtle flex flex-wrap items-center gap-2">
            <OrderStatusBadge order={order} />
            <PaymentBadge order={order} />
            {order.paid && order.total > 0 && METHOD_NAMES[order.payment_method]}
          </div>
          <div className="mt-auto flex items-center gap-6 border-t py-0.5">
            <PaidToggle order={order} />
            <DeliveredToggle order={order} />
            <span className="-me-2 ms-auto">
              <DeleteButton order={order} />
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}
