import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { orderPage } from "./order-queries";
import { describeDestination, describeItems } from "./wording";

/** A link that lets the order's page lead back to the list as it was filtered. */
export function OrderLink(props: {
  order: OwnerOrder;
  className?: string;
  "aria-label"?: string;
  children: ReactNode;
}): ReactNode {
  const { order, ...link } = props;
  const { search } = useLocation();
  return <Link to={orderPage(order.reference)} state={{ listSearch: search }} {...link} />;
}

/** The top of an order's card. All of it opens the order. */
export function OrderSummary({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <OrderLink order={order} className="txt-small group flex min-w-0 flex-col gap-0.5">
      <span className="txt-medium-plus flex justify-between gap-3">
        <span className="text-ui-fg-interactive group-hover:underline">{order.reference}</span>
        <span className="whitespace-nowrap tabular-nums">{formatRand(order.total)}</span>
      </span>
      <span className="txt-medium truncate">{order.customer_name}</span>
      <span className="text-ui-fg-subtle line-clamp-2 wrap-anywhere">{describeItems(order)}</span>
      <span className="text-ui-fg-subtle flex justify-between gap-3">
        <span className="truncate">{describeDestination(order)}</span>
        <span className="whitespace-nowrap">{formatDateTime(order.placed_at)}</span>
      </span>
    </OrderLink>
  );
}
