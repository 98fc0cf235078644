import { findReceipt } from "@lbl/domain/money/paying";
import { movedCredit } from "@lbl/domain/money/statement-credit";
import type { Order } from "@lbl/domain/order/order";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { changeOrders } from "../order/change-order";
import { findOrder, lookUpOrder } from "../order/orders";

/** Voids a statement's credit on one order and records it on another, all or nothing. Gives the first. */
export function moveReceipt(
  container: MedusaContainer,
  { reference, id = "" }: { reference?: string; id?: string },
  toReference: string,
): Promise<Order> {
  return changeOrders(container, async () => {
    const from = await findOrder(container, reference);
    const receipt = findReceipt(from, id);
    const to = await lookUpOrder(container, toReference);
    if (!to) throw invalidField("reference", `There is no order ${toReference}.`);
    if (to.id === from.id) throw invalidField("reference", "That is the order that has it now.");
    const credit = movedCredit(to, receipt);
    if (receipt.voided_at) {
      // The other order has such a credit already when this is the same request again.
      if (credit.occurrence > 1) return { steps: [[from]] };
      throw new ShopError("not_allowed", `This payment is no longer on ${from.reference}.`);
    }
    return {
      steps: [
        [from, { type: "voidReceipt", id }],
        [to, { type: "recordCredit", ...credit }],
      ],
    };
  });
}
