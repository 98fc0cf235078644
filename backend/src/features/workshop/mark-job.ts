import type { Order } from "@lbl/domain/order/order";
import type { MarkRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { checkLineStock } from "../checkout/line-stock";
import { changeOrders, type Step, tryStep } from "../order/change-order";
import { findOrder } from "../order/orders";

/** "On the shelf" takes from a shelf that is counted, and so needs a unit to be there. */
export function markOrderJob(
  container: MedusaContainer,
  reference: string | undefined,
  mark: MarkRequest,
): Promise<Order> {
  return changeOrders(container, async () => {
    const order = await findOrder(container, reference);
    const step: Step = [order, { type: "markJob", ...mark }];
    if (mark.kind === "shelved" && order.lines.some(({ shelf }) => shelf))
      await checkLineStock(container, (await tryStep(container, step)).order.lines, order.lines);
    return { steps: [step] };
  });
}
