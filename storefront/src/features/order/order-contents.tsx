import { DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import type { Tracking } from "@lbl/domain/tracking/schemas";
import type { ReactNode } from "react";
import { Invoices } from "./invoices.tsx";
import { OrderDetails } from "./order-details.tsx";
import { OrderLines } from "./order-lines.tsx";
import { isOwn } from "./queries.ts";
import { Totals } from "./totals.tsx";

/** The items for anyone; the sums, the customer and the address only with the order's key. */
export function OrderContents({ order }: { order: Tracking }): ReactNode {
  return (
    <section className="card space-y-5">
      <h2 className="text-2xl">Order Details</h2>
      <OrderLines lines={order.items} />
      {isOwn(order) && (
        <>
          <Totals {...order} method={DELIVERY_WORDING[order.delivery_method].title} />
          <div className="border-t border-line pt-5">
            <OrderDetails
              customer={{ ...order.customer, phone: order.customer_phone }}
              company={order.company}
              delivery={order.delivery}
              notes={order.notes}
            />
          </div>
          <Invoices invoices={order.invoices} />
        </>
      )}
    </section>
  );
}
