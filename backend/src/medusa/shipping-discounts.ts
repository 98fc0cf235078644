import type { Adjustment, DraftShipping } from "./cart-draft";

/**
 * Medusa's carts take several discounts on shipping, but a unique index lets its orders hold one.
 * So an order gets their sum, and the method's metadata keeps the parts.
 */
export function withOneDiscount(
  method: DraftShipping,
): DraftShipping & { metadata?: { discounts: Adjustment[] } } {
  const discounts = method.adjustments;
  if (discounts.length < 2) return method;
  const code = discounts.map((discount) => discount.code).join(" + ");
  const amount = discounts.reduce((sum, discount) => sum + discount.amount, 0);
  return { ...method, adjustments: [{ code, amount }], metadata: { discounts } };
}

/** An order's shipping method, with each of its discounts again. */
export function withEachDiscount<Method extends { metadata?: Record<string, unknown> | null }>(
  method: Method,
): Method {
  const discounts = method.metadata?.discounts;
  return discounts ? { ...method, adjustments: discounts } : method;
}
