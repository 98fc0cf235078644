import type { Delivery } from "@lbl/domain/delivery/schemas";
import { asRequest } from "@lbl/domain/line/choice";
import type { Charge, DraftItem, DraftShipping } from "../../medusa/cart-draft";
import type { ShippingOption } from "../../medusa/shipping-options";
import { shippingMethodData } from "../../providers/locker/shipping-method-data";
import type { PricedLine } from "./basket-lines";

const untaxed = (): Charge => ({ is_tax_inclusive: true, tax_lines: [], adjustments: [] });

export function draftItem({
  product,
  variant,
  quantity,
  unit_price,
  choice,
  carried,
}: PricedLine): DraftItem {
  return {
    ...untaxed(),
    title: product.title,
    subtitle: variant.title,
    thumbnail: product.images[0],
    quantity,
    unit_price,
    product_id: product.id,
    product_title: product.title,
    product_handle: product.handle,
    product_type_id: product.type_id ?? undefined,
    variant_id: variant.id,
    variant_title: variant.title,
    variant_sku: variant.sku ?? undefined,
    is_discountable: product.discountable,
    is_custom_price: carried !== undefined || choice.answers !== undefined,
    requires_shipping: true,
    metadata: { ...asRequest(choice), ...carried?.metadata },
  };
}

export function draftShipping(
  option: Pick<ShippingOption, "name" | "price"> & { id?: string },
  delivery?: Delivery,
): DraftShipping {
  const { id, name, price } = option;
  return {
    ...untaxed(),
    name,
    amount: price,
    shipping_option_id: id,
    data: delivery ? shippingMethodData(delivery) : {},
  };
}
