import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../runtime/database";

/** SQL, because Review and placing wait for these, and the `order` benchmark times both. */

export interface Promotion {
  id: string;
  /** As the owner saved it, with any stray space. */
  code: string;
  is_automatic: boolean;
  /** The percentage that it may take off further goods. */
  percent_off: number;
}

const ACTIVE = `
  select promotion.id, code, is_automatic,
         case when promotion.type = 'standard' and method.type = 'percentage'
               and (target_type = 'order' or target_type = 'items' and value < 100)
              then value::float8 else 0 end as percent_off
  from promotion
  join promotion_application_method method on promotion_id = promotion.id and method.deleted_at is null
  where promotion.deleted_at is null and status = 'active' and (is_automatic or :withCodes)
  order by promotion.created_at`;

/** Oldest first. Without `withCodes`, only the automatic ones. */
export function readActivePromotions(
  container: MedusaContainer,
  { withCodes }: { withCodes: boolean },
): Promise<Promotion[]> {
  return selectRows(container, ACTIVE, { withCodes });
}

const CART_CODES = `
  select promotion.code from cart_promotion link join promotion on promotion.id = link.promotion_id
  where link.cart_id = :cartId and link.deleted_at is null`;

export async function readCartCodes(container: MedusaContainer, cartId: string): Promise<string[]> {
  const rows = await selectRows<{ code: string }>(container, CART_CODES, { cartId });
  return rows.map(({ code }) => code);
}
