import { promotionNamed } from "@lbl/domain/checkout/promo-code";
import type { ComputeActionContext, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { appliedPromotionIds, type CartDraft, withMedusaTotals } from "../../medusa/cart-draft";
import { type Promotion, readActivePromotions } from "../../medusa/promotions";
import type { PricedLine } from "./basket-lines";

export interface Promotions {
  automatic: Promotion[];
  /** What each of the codes stands for, in their order. */
  named: (Promotion | undefined)[];
}

/** The promotions that might apply. */
export async function findPromotions(
  container: MedusaContainer,
  codes: string[],
): Promise<Promotions> {
  const active = await readActivePromotions(container, { withCodes: codes.length > 0 });
  return {
    automatic: active.filter(({ is_automatic }) => is_automatic),
    named: codes.map((code) => promotionNamed(code, active)),
  };
}

export function everyPromotion({ automatic, named }: Promotions): Promotion[] {
  return [...new Set([...automatic, ...named.filter((promotion) => promotion !== undefined)])];
}

export interface PromotionFacts {
  lines: PricedLine[];
  customerGroups: { id: string }[];
  shippingTypeId: string;
}

/** What promotion rules can ask about, as a stored cart would have it. Lines go by their position. */
function ruleContext(draft: CartDraft, facts: PromotionFacts): ComputeActionContext {
  // The totals are added to copies of the draft's own lines, which the type does not say.
  const cart = JSON.parse(
    JSON.stringify(withMedusaTotals(draft)),
  ) as Required<ComputeActionContext>;
  return {
    ...cart,
    region: { id: draft.region_id },
    customer: { id: draft.customer_id ?? "", groups: facts.customerGroups },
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
  draft: CartDraft,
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

/** The code that the shopper gave, if it took anything off. */
export function appliedCode(drafts: CartDraft[], { named }: Promotions): string | null {
  const ids = drafts.flatMap(appliedPromotionIds);
  const applied = named.filter((promotion) => promotion && ids.includes(promotion.id));
  return (applied.find((promotion) => !promotion?.is_automatic) ?? applied[0])?.code.trim() ?? null;
}
