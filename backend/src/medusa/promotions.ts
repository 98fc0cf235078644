import type { Discount } from "@lbl/domain/order/pricing";
import { LIMITS } from "@lbl/domain/values/limits";
import { toCents } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectPrepared, selectRows } from "../runtime/database";

/** SQL, because Review and placing wait for these, and the `order` benchmark times both. */

export interface Promotion {
  id: string;
  /** As the owner saved it, with any stray space. */
  code: string;
  is_automatic: boolean;
  /** The percentage that it may take off further goods. */
  percent_off: number;
  /** Its terms, by which an order follows an edit. `value` is a percentage or rand. */
  is_percentage: boolean;
  value: number;
  allocation: "each" | "across" | "once" | null;
  max_quantity: number | null;
  /** For buy some, get some: how many units that takes in all. */
  set_size: number | null;
  /** It names the products that it is for. */
  is_targeted: boolean;
}

const PROMOTIONS = `
  select promotion.id, code, is_automatic,
         case when promotion.type = 'standard' and method.type = 'percentage'
               and (target_type = 'order' or target_type = 'items' and value < 100)
              then value::float8 else 0 end as percent_off,
         method.type = 'percentage' as is_percentage, value::float8, allocation, max_quantity,
         case when promotion.type = 'buyget' then buy_rules_min_quantity + apply_to_quantity end as set_size,
         exists (select from application_method_target_rules
                 where application_method_id = method.id) as is_targeted
  from promotion
  join promotion_application_method method on promotion_id = promotion.id`;

const ACTIVE = `${PROMOTIONS}
  where promotion.deleted_at is null and method.deleted_at is null and status = 'active' and (is_automatic or :withCodes)
  order by promotion.created_at`;

/** Oldest first. Without `withCodes`, only the automatic ones. */
export function readActivePromotions(
  container: MedusaContainer,
  { withCodes }: { withCodes: boolean },
): Promise<Promotion[]> {
  return selectPrepared(container, ACTIVE, { withCodes });
}

/** Ended and deleted ones too. */
export function readEveryPromotion(container: MedusaContainer): Promise<Promotion[]> {
  return selectRows(container, PROMOTIONS);
}

export interface DiscountedItem {
  product_id?: string | null;
  quantity: unknown;
  adjustments?: { code?: string; promotion_id?: string | null; amount: unknown }[] | null;
}

/** `units` are those of the whole order. */
function termsOf(promotion: Promotion, units: number): Pick<Discount, "percent" | "each" | "sets"> {
  const { is_percentage, value, allocation, max_quantity, set_size } = promotion;
  const most = max_quantity ?? LIMITS.lineQuantity;
  if (set_size) {
    const count = Math.floor(Math.min(units / set_size, most));
    return { percent: null, sets: count > 0 ? { size: set_size, count } : undefined };
  }
  if (allocation === "once")
    return { percent: null, sets: { size: 1, count: Math.min(units, most) } };
  const each = { most, cents: is_percentage ? null : toCents(value) };
  return { percent: is_percentage ? value : null, each: allocation === "each" ? each : undefined };
}

/** The terms of the promotions that took something off these lines, in the order that they did. */
export function discountsOf(items: DiscountedItem[], promotions: Promotion[]): Discount[] {
  const shares = items.flatMap(({ product_id, adjustments }) =>
    (adjustments ?? []).map((adjustment) => ({ ...adjustment, product_id })),
  );
  const units = items.reduce((sum, { quantity }) => sum + Number(quantity), 0);
  return [...Map.groupBy(shares, ({ code = "" }) => code)].map(([code, parts]) => {
    const promotion_id = parts[0]?.promotion_id ?? null;
    const promotion = promotions.find(({ id }) => id === promotion_id);
    const products = [...new Set(parts.flatMap(({ product_id }) => product_id ?? []))];
    return {
      code,
      promotion_id,
      ...(promotion ? termsOf(promotion, units) : { percent: null }),
      cents: toCents(parts.reduce((sum, { amount }) => sum + Number(amount), 0)),
      product_ids: promotion?.is_targeted ? products : null,
    };
  });
}
