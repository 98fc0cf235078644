import { type ExpirySettings, soonestDeadline } from "@lbl/domain/order/deadlines";
import type { OrderFilters } from "./orders";

/**
 * Either of these holds for any unpaid order that has reached one of its `paymentDeadlines`. They
 * spare reading the newer ones, which a rush leaves by the thousand.
 */
export function nearDeadline(settings: ExpirySettings): OrderFilters[] {
  const placedBy = (ms: number): OrderFilters => ({
    placed_at: { $lte: new Date(Date.now() - ms) },
  });
  const { transfer, payfast } = soonestDeadline(settings);
  return [placedBy(transfer), { payment_method: "payfast", ...placedBy(payfast) }];
}
