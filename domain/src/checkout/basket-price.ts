import type { Shop } from "../content/shop.ts";
import { shippingCharge, shortOfFreeShipping } from "../delivery/free-shipping.ts";
import type { Totals } from "../order/schemas.ts";
import { roundToCents } from "../values/rand.ts";
import { type BasketLine, basketTotal } from "./basket.ts";
import type { BasketPrice } from "./schemas.ts";

/** The price without any discount, which a browser can work out at once and offline. */
export function undiscountedPrice(
  basket: BasketLine[],
  shop: Pick<Shop, "delivery_methods" | "free_shipping_from">,
): BasketPrice {
  const item_total = basketTotal(basket);
  const add = shortOfFreeShipping(item_total, shop.free_shipping_from);
  return {
    unit_prices: basket.map(({ unit_price }) => unit_price),
    setup_fee: 0,
    item_total,
    discount_total: 0,
    promo_code: null,
    methods: shop.delivery_methods.map(({ id, price }) => {
      const shipping_total = shippingCharge(price, item_total, shop.free_shipping_from);
      const total = roundToCents(item_total + shipping_total);
      return { method: id, item_total, discount_total: 0, shipping_total, total };
    }),
    short_of_free_shipping: add > 0 ? { add, lost_to: null } : null,
  };
}

/** Shipping is null while it depends on a method that has not been chosen. */
export type BasketTotals = Omit<Totals, "shipping_total"> & { shipping_total: number | null };

export function totalsFor(price: BasketPrice, chosen: string): BasketTotals {
  const { item_total, discount_total, methods } = price;
  return (
    methods.find(({ method }) => method === chosen) ?? {
      item_total,
      discount_total,
      shipping_total: price.short_of_free_shipping ? null : 0,
      total: roundToCents(item_total - discount_total),
    }
  );
}
