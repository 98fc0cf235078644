import type { OrderAccess } from "@lbl/domain/order/links";
import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { Navigate } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { Loading } from "../../ui/notice.tsx";
import { rememberAsLast } from "./known-orders.ts";
import { useLiveOrder } from "./live-order.ts";
import { OrderFailed, OrderNotFound } from "./order-missing.tsx";
import { isOwn } from "./queries.ts";

interface Props {
  access: OrderAccess;
  children: (order: OwnTracking) => ReactNode;
}

/** Follows an order by its key, and remembers it, as the shopper may have come in another browser. */
export function OwnOrder({ access: { reference, key }, children }: Props): ReactNode {
  const { data, error, refetch } = useLiveOrder(reference, key);
  const order = data?.tracking;
  const opened = order !== undefined && isOwn(order);
  useEffect(() => {
    if (opened) rememberAsLast({ reference, key });
  }, [opened, reference, key]);

  if (opened) return children(order);
  // The key is wrong or was cut short. What the reference alone shows is the next best thing.
  if (order)
    return <Navigate to="/track/$reference" params={{ reference: order.reference }} replace />;
  if (data === null) return <OrderNotFound />;
  if (error) return <OrderFailed error={error} retry={() => void refetch()} />;
  return <Loading>Loading order details...</Loading>;
}
