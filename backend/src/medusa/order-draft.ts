import { asRequest } from "@lbl/domain/line/choice";
import { type Line, productIdOf, printIdOf, variantIdOf } from "@lbl/domain/line/line";
import type { Order } from "@lbl/domain/order/order";
import { discountShares } from "@lbl/domain/order/pricing";
import { toRand, VAT_PERCENT } from "@lbl/domain/values/rand";
import { OrderStatus } from "@medusajs/framework/utils";
import type { Charge, DraftItem } from "./cart-draft";

/** An order's own lines and shipping as Medusa takes them, where there is no cart to copy. */

export const VAT = { name: "VAT", code: "VAT", rate: VAT_PERCENT, is_default: true };

export function vatOn({ vat }: Pick<Order, "vat">): Charge {
  const tax_lines = vat ? [{ code: VAT.code, description: VAT.name, rate: vat.percent }] : [];
  return { is_tax_inclusive: true, tax_lines, adjustments: [] };
}

export function medusaStatusOf({ status, closed_at }: Order): OrderStatus {
  if (status === "cancelled") return OrderStatus.CANCELED;
  return closed_at ? OrderStatus.COMPLETED : OrderStatus.PENDING;
}

function metadataOf(line: Line): DraftItem["metadata"] {
  const custom_print_id = printIdOf(line);
  return { ...asRequest(line.choice), ...(custom_print_id && { custom_print_id }) };
}

export function itemsOf(
  order: Pick<Order, "lines" | "discounts" | "vat">,
): (DraftItem & { id: string })[] {
  const shares = discountShares(order.lines, order.discounts);
  return order.lines.map((line, at) => ({
    ...vatOn(order),
    adjustments: (shares[at] ?? []).map(({ discount, cents }) => ({
      code: discount.code,
      promotion_id: discount.promotion_id ?? undefined,
      amount: toRand(cents),
      is_tax_inclusive: true,
    })),
    id: line.id,
    title: line.title,
    product_title: line.title,
    thumbnail: line.image_url ?? undefined,
    quantity: line.quantity,
    unit_price: line.unit_price,
    product_id: productIdOf(line) ?? undefined,
    variant_id: variantIdOf(line) ?? undefined,
    is_discountable: true,
    is_custom_price: true,
    requires_shipping: true,
    metadata: metadataOf(line),
  }));
}
