import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { clx, Input } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { OrderStatusBadge } from "../orders/badges";
import { orderPage } from "../orders/order-queries";
import { needsWaybill } from "../orders/status-change";
import { useWaybill } from "../orders/use-waybill";
import { ROW } from "../page/section";
import { TAP_FIELD } from "../page/tap-target";
import { UpdateButtons } from "./update-buttons";

const HEADINGS = ["Order ID", "Customer", "Phone", "Status", "Actions"];

/** Each row folds into a card below the desktop width. The roles keep it a table when it does. */
const GRID = clx(
  ROW,
  "grid grid-cols-2 items-center gap-x-4 gap-y-2 xl:grid-cols-[7rem_minmax(0,1fr)_9rem_10rem_20rem]",
);

function Actions({ order }: { order: OwnerOrder }): ReactNode {
  const waybill = useWaybill(order);
  return (
    <div className="flex flex-col gap-2">
      <UpdateButtons order={order} waybill={waybill.value} />
      {needsWaybill(order, "couriered") && (
        <Input
          aria-label={`Waybill for ${order.reference}`}
          placeholder="Waybill number, for Courier"
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={60}
          className={TAP_FIELD}
          value={waybill.value}
          onChange={({ target }) => waybill.type(target.value)}
        />
      )}
    </div>
  );
}

export function UpdateTable({ orders }: { orders: OwnerOrder[] }): ReactNode {
  return (
    <div role="table" aria-label="Orders" className="txt-compact-small divide-y wrap-anywhere">
      <div role="row" className={clx(GRID, "text-ui-fg-subtle max-xl:sr-only")}>
        {HEADINGS.map((heading) => (
          <span key={heading} role="columnheader">
            {heading}
          </span>
        ))}
      </div>
      {orders.map((order) => (
        <div key={order.reference} role="row" className={GRID}>
          <span role="cell">
            <Link to={orderPage(order.reference)} className="text-ui-fg-interactive font-medium">
              {order.reference}
            </Link>
          </span>
          <span role="cell">{order.customer_name}</span>
          <span role="cell">{formatPhone(order.customer.phone)}</span>
          <div role="cell">
            <OrderStatusBadge order={order} />
          </div>
          <div role="cell" className="max-xl:col-span-2">
            {!order.final && <Actions order={order} />}
          </div>
        </div>
      ))}
    </div>
  );
}
