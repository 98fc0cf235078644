import type { ExpirySettings } from "@lbl/domain/order/deadlines";
import { DAY_MS, HOUR_MS } from "@lbl/domain/values/calendar";
import type { OrderFilters } from "./orders";

/**
 * Either of these holds for any unpaid order that has reached one of its `paymentDeadlines`. They
 * spare reading the newer ones, which a rush leaves by the thousand.
 */
export function nearDeadline(settings: ExpirySettings): OrderFilters[] {
  const placedBy = (ms: number): OrderFilters => ({
    placed_at: { $lte: new Date(Date.now() - ms) },
  });
  return [
    placedBy(settings.transfer_overdue_days * DAY_MS),
    { payment_method: "payfast", ...placedBy((settings.payfast_expiry_hours / 2) * HOUR_MS) },
  ];
}
