import type { MedusaContainer } from "@medusajs/framework/types";
import { applyOrderDeadlines } from "../features/order/apply-deadlines";
import { mirrorPendingOrders } from "../features/order/mirror-order";
import { abandonCrashedPlacements } from "../workflows/abandon-placement";

/** Repairs what another process's crash left, then reminds, cancels and closes what is due. */
export default async function tendOrders(container: MedusaContainer): Promise<void> {
  await abandonCrashedPlacements(container);
  await mirrorPendingOrders(container);
  await applyOrderDeadlines(container);
}

export const config = { name: "tend-orders", schedule: "* * * * *" };
