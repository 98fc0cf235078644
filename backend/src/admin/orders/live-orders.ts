import { useLiveRefresh } from "../page/live-refresh";
import { ORDERS_KEY } from "./order-queries";

/** Refreshes whatever shows orders when one changes. */
export function useLiveOrders(): void {
  useLiveRefresh("GET /admin/shop/events", ORDERS_KEY);
}
