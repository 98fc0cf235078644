import { roundToCents } from "@lbl/domain/values/rand";
import type { BigNumberInput } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk";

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

/**
 * One for each promotion, in whole cents: three shares of R50 must not come to more than R50. A budget
 * is an amount that the owner typed, so shipping's discounts count with their VAT.
 */
export function usesOf(order: { items?: Charge[]; shipping_methods?: Charge[] }): Use[] {
  const uses = ({ adjustments = [] }: Charge, vatPercent: number): Use[] =>
    adjustments.map(({ code = "", promotion_id, amount }) => ({
      code,
      promotion_id,
      amount: Number(amount) * (1 + vatPercent / 100),
    }));
  const vatOn = ({ tax_lines = [] }: Charge): number =>
    tax_lines.reduce((sum, { rate }) => sum + Number(rate), 0);
  const shares = [
    ...(order.items ?? []).flatMap((item) => uses(item, 0)),
    ...(order.shipping_methods ?? []).flatMap((method) => uses(method, vatOn(method))),
  ];
  return [...Map.groupBy(shares, ({ code }) => code)].map(([code, parts]) => ({
    code,
    promotion_id: parts[0]?.promotion_id,
    amount: roundToCents(parts.reduce((sum, { amount }) => sum + amount, 0)),
  }));
}

export interface Usage {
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
