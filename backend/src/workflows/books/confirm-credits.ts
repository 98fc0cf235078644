import type { Match } from "@lbl/domain/api/owner-statement";
import { creditsToRecord } from "@lbl/domain/statement/assign";
import type { Credit } from "@lbl/domain/statement/statement";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ordersForCredits } from "../../queries/statement";
import { changeOrder } from "../order/change-order";

/** A credit has the same id in every import, so one that is cut short or sent twice can be sent again. */
export async function confirmCredits(
  container: MedusaContainer,
  credits: Credit[],
  matches: Match[],
): Promise<void> {
  const orders = await ordersForCredits(container, credits, matches);
  for (const { order, credit } of creditsToRecord(credits, orders, matches)) {
    await changeOrder(container, order.reference, { type: "recordCredit", ...credit });
  }
}
