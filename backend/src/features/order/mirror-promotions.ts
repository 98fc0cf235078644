import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readAsPlaced } from "../../medusa/placed-discounts";
import { revertUsageOnce } from "../../medusa/revert-usage";
import { withEachDiscount } from "../../medusa/shipping-discounts";
import { usesOf } from "../../workflows/promotion-step";

const MARK_RETURNED =
  "update shop_order set promotions_returned = true where id = ? and not promotions_returned returning id";

/** Gives back what a cancelled order used, unless its buyer kept the goods. It can be repeated. */
export async function returnPromotionUses(container: MedusaContainer, order: Order): Promise<void> {
  if (order.lines.some(({ stock_outcome }) => stock_outcome !== "released")) return;
  const placed = await readAsPlaced(container, order.medusa_order_id);
  if (!placed) return;
  const made = usesOf({
    items: placed.items,
    shipping_methods: placed.shipping_methods?.map(withEachDiscount),
  });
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
