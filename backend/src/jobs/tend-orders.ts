import type { MedusaContainer } from "@medusajs/framework/types";
import { isMakingSamples } from "../features/demo/sample-business";
import { applyOrderDeadlines } from "../features/order/apply-deadlines";
import { mirrorPendingOrders } from "../features/order/mirror-order";
import { abandonCrashedPlacements } from "../workflows/abandon-placement";

/** Repairs what another process's crash left, then reminds, cancels and closes what is due. */
export default async function tendOrders(container: MedusaContainer): Promise<void> {
  if (await isMakingSamples(container)) return;
  await abandonCrashedPlacements(container);
  await mirrorPendingOrders(container);
  await applyOrderDeadlines(container);
}

export const config = { name: "tend-orders", schedule: "* * * * *" };
