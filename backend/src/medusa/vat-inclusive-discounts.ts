import type { BigNumberInput, MedusaContainer } from "@medusajs/framework/types";
import { BigNumber, MathBN, Modules } from "@medusajs/framework/utils";

interface Charge {
  id: string;
  subtotal: BigNumberInput;
  original_total: BigNumberInput;
}

function withVatAsSubtotal<Given extends Charge>(charges: Given[] | undefined): Given[] {
  return (charges ?? []).map((charge) => ({ ...charge, subtotal: charge.original_total }));
}

/**
 * Medusa takes a fixed discount off the price before VAT, so "R50 off" costs R57.50. A promotion's
 * `is_tax_inclusive` mends that for goods, but is off by default, and shipping ignores it. So its
 * rules are shown prices with VAT only, for the shop's checkout and the standard cart routes alike.
 */
export function makeDiscountsIncludeVat(container: MedusaContainer): void {
  const promotions = container.resolve(Modules.PROMOTION);
  const computeActions = promotions.computeActions.bind(promotions);

  promotions.computeActions = async (codes, cart, ...rest) => {
    const withVat = {
      ...cart,
      items: withVatAsSubtotal(cart.items),
      shipping_methods: withVatAsSubtotal(cart.shipping_methods),
    };
    return (await computeActions(codes, withVat, ...rest)).map((action) => {
      if (action.action === "addItemAdjustment") return { ...action, is_tax_inclusive: true };
      if (action.action !== "addShippingMethodAdjustment") return action;
      // A shipping adjustment has no such flag: VAT is always added to it.
      const method = cart.shipping_methods?.find(({ id }) => id === action.shipping_method_id);
      const beforeVat = method ? MathBN.div(method.subtotal, method.original_total) : 1;
      return { ...action, amount: new BigNumber(MathBN.mult(action.amount, beforeVat)) };
    });
  };
}
