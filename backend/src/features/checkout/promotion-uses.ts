import type { Order } from "@lbl/domain/order/order";
import type { BigNumberInput, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk";
import { revertUsageOnce } from "../../medusa/revert-usage";

/** An order counts against each promotion's limit and budget, until it is cancelled. */

interface Charge {
  tax_lines?: { rate: number }[];
  adjustments?: { code?: string; promotion_id?: string; amount: BigNumberInput }[];
}

interface Use {
  code: string;
  promotion_id: string | undefined;
  amount: number;
}

/** A budget is an amount that the owner typed, so shipping's discounts count with their VAT. */
export function usesOf(order: { items?: Charge[]; shipping_methods?: Charge[] }): Use[] {
  const uses = ({ adjustments = [] }: Charge, vatPercent: number): Use[] =>
    adjustments.map(({ code = "", promotion_id, amount }) => ({
      code,
      promotion_id,
      amount: Number((Number(amount) * (1 + vatPercent / 100)).toFixed(6)),
    }));
  const vatOn = ({ tax_lines = [] }: Charge): number =>
    tax_lines.reduce((sum, { rate }) => sum + Number(rate), 0);
  return [
    ...(order.items ?? []).flatMap((item) => uses(item, 0)),
    ...(order.shipping_methods ?? []).flatMap((method) => uses(method, vatOn(method))),
  ];
}

interface Usage {
  uses: Use[];
  buyer: { customer_id: string; customer_email: string };
}

export const countPromotionsStep = createStep(
  "count-promotions",
  async (usage: Usage, { container }) => {
    if (usage.uses.length > 0) {
      await container.resolve(Modules.PROMOTION).registerUsage(usage.uses, usage.buyer);
    }
    return new StepResponse(undefined, usage);
  },
  async (usage, { container }) => {
    if (!usage?.uses.length) return;
    await container.resolve(Modules.PROMOTION).revertUsage(usage.uses, usage.buyer);
  },
);

const MARK_RETURNED =
  "update shop_order set promotions_returned = true where id = ? and not promotions_returned returning id";

/** Gives back what a cancelled order used, unless its buyer kept the goods. It can be repeated. */
export async function returnPromotionUses(container: MedusaContainer, order: Order): Promise<void> {
  if (order.stock_outcome !== "released") return;
  const placed = await container.resolve(Modules.ORDER).retrieveOrder(order.medusa_order_id, {
    relations: ["items.adjustments", "shipping_methods.adjustments", "shipping_methods.tax_lines"],
  });
  const made = usesOf(placed);
  if (made.length === 0) return;

  // Since then the owner may have changed a promotion's code, or the order's e-mail address.
  const promotions = container.resolve(Modules.PROMOTION);
  const customer_id = placed.customer_id ?? "";
  const [current, [customer]] = await Promise.all([
    promotions.listPromotions({ id: made.flatMap(({ promotion_id }) => promotion_id ?? []) }),
    container.resolve(Modules.CUSTOMER).listCustomers({ id: customer_id }),
  ]);
  const uses = current.flatMap(({ id, code = "" }) =>
    made.filter(({ promotion_id }) => promotion_id === id).map(({ amount }) => ({ code, amount })),
  );
  await revertUsageOnce([uses, { customer_id, customer_email: customer?.email ?? null }], {
    sql: MARK_RETURNED,
    bindings: [order.id],
  });
}
