import { DAYS_UNTIL_CLOSED } from "@lbl/domain/order/deadlines";
import { applyDeadlines } from "@lbl/domain/order/ending";
import { DAY_MS } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readClock } from "../../runtime/clock";
import { referencesOnHold } from "../money/held-notices";
import { readSettings } from "../platform/settings";
import { changeOrder } from "./change-order";
import { nearDeadline } from "./near-deadline";
import { listOrders } from "./orders";

/** Finds the orders that are due outside the lock. Each is judged again inside it. */
export async function applyOrderDeadlines(container: MedusaContainer): Promise<void> {
  const settings = await readSettings(container);
  const oldEnoughToClose = new Date(Date.now() - DAYS_UNTIL_CLOSED.received * DAY_MS);
  const candidates = await listOrders(container, {
    $or: [
      { status: "pending", paid: false, closed_at: null, $or: nearDeadline(settings) },
      { status: ["couriered", "received"], closed_at: null, placed_at: { $lt: oldEnoughToClose } },
    ],
  });
  const onHold = await referencesOnHold(container);
  for (const order of candidates) {
    if (order.status === "pending" && onHold.includes(order.reference)) continue;
    if (applyDeadlines(order, { settings }, readClock()).order !== order) {
      await changeOrder(container, order.reference, { type: "applyDeadlines", settings });
    }
  }
}
