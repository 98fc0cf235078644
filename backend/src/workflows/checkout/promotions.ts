import type { ComputeActionContext, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk";
import { selectRows } from "../../runtime/database";
import type { BasketLine } from "./basket-lines";
import { type Adjustment, type Draft, withMedusaTotals } from "./draft";

export interface Promotion {
  id: string;
  code: string;
}

/** The promotions that might apply: the automatic ones, and those named, in any letter case. */
export function findPromotions(container: MedusaContainer, codes: string[]): Promise<Promotion[]> {
  return selectRows(
    container,
    `select id, code from promotion
     where deleted_at is null and status = 'active' and (is_automatic or upper(code) = any(:codes))`,
    { codes: codes.map((code) => code.toUpperCase()) },
  );
}

export interface PromotionFacts {
  lines: BasketLine[];
  customerGroups: { id: string }[];
  shippingTypeId: string;
}

/** What promotion rules can ask about, as a stored cart would have it. Lines go by their position. */
function ruleContext(draft: Draft, facts: PromotionFacts): ComputeActionContext {
  // The totals are added to copies of the draft's own lines, which the type does not say.
  const cart = JSON.parse(
    JSON.stringify(withMedusaTotals(draft)),
  ) as Required<ComputeActionContext>;
  return {
    ...cart,
    region: { id: draft.region_id },
    customer: { id: draft.customer_id, groups: facts.customerGroups },
    items: cart.items.map((item, at) => {
      const product = facts.lines[at]?.product;
      return {
        ...item,
        id: String(at),
        product: product && {
          id: product.id,
          collection_id: product.collection_id ?? undefined,
          type_id: product.type_id ?? undefined,
          categories: product.category_ids.map((id) => ({ id })),
          tags: product.tag_ids.map((id) => ({ id })),
        },
      };
    }),
    shipping_methods: cart.shipping_methods.map((method) => ({
      ...method,
      id: "shipping",
      shipping_option: { shipping_option_type_id: facts.shippingTypeId },
    })),
  };
}

/** Replaces the draft's discounts with what Medusa's promotion module gives it now. */
export async function applyPromotions(
  container: MedusaContainer,
  draft: Draft,
  promotions: Promotion[],
  facts: PromotionFacts,
): Promise<void> {
  if (promotions.length === 0) return;
  const [shipping] = draft.shipping_methods;
  for (const charge of [...draft.items, shipping]) charge.adjustments = [];

  const actions = await container.resolve(Modules.PROMOTION).computeActions(
    promotions.map(({ code }) => code),
    ruleContext(draft, facts),
  );
  for (const action of actions) {
    const { code } = action;
    const promotion_id = promotions.find((promotion) => promotion.code === code)?.id;
    if (action.action === "addItemAdjustment") {
      const { item_id, amount, is_tax_inclusive } = action;
      draft.items[Number(item_id)]?.adjustments.push({
        code,
        promotion_id,
        amount: Number(amount),
        is_tax_inclusive,
      });
    } else if (action.action === "addShippingMethodAdjustment") {
      shipping.adjustments.push({ code, promotion_id, amount: Number(action.amount) });
    }
  }
}

export function adjustmentsOf(draft: Draft): Adjustment[] {
  return [...draft.items, ...draft.shipping_methods].flatMap((charge) => charge.adjustments);
}

export function appliedPromotionIds(draft: Draft): string[] {
  return [...new Set(adjustmentsOf(draft).flatMap(({ promotion_id }) => promotion_id ?? []))];
}

interface Usage {
  adjustments: Adjustment[];
  buyer: { customer_id: string; customer_email: string };
}

/** Counts the order against each promotion's limit and budget. */
export const countPromotionsStep = createStep(
  "count-promotions",
  async (usage: Usage, { container }) => {
    if (usage.adjustments.length > 0) {
      await container.resolve(Modules.PROMOTION).registerUsage(usage.adjustments, usage.buyer);
    }
    return new StepResponse(undefined, usage);
  },
  async (usage, { container }) => {
    if (!usage?.adjustments.length) return;
    await container.resolve(Modules.PROMOTION).revertUsage(usage.adjustments, usage.buyer);
  },
);
