import { addLine, type BasketLine, withoutItems } from "@lbl/domain/checkout/basket";
import type { OrderAccess } from "@lbl/domain/order/links";
import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { changeBasket, storedCode } from "../basket/basket-store.ts";
import { restoreDraft } from "../checkout/draft.ts";
import { knownOrders, rememberOrder } from "./known-orders.ts";

/** `wanted` goes item for line. */
export function basketLines({ items }: OwnTracking, wanted: OwnTracking["again"]): BasketLine[] {
  return wanted.flatMap((item, index) => {
    const line = items[index];
    if (!line || !item) return [];
    const { title, unit_price, image_url, answers } = line;
    return [{ item, title, unit_price, image_url, answers, path: null }];
  });
}

/**
 * Adds a cancelled order's items to the basket, and brings back its code and what was typed. Doing
 * it again only makes up what has been taken out since. The cart page then checks the lines.
 */
export function restoreBasket(order: OwnTracking, access: OrderAccess): void {
  const again = knownOrders().some(
    (known) => known.reference === order.reference && known.restored,
  );
  changeBasket((basket) =>
    basketLines(order, order.basket).reduce(
      addLine,
      again ? withoutItems(basket, order.basket) : basket,
    ),
  );
  rememberOrder(access, { restored: true });
  if (order.promo_code) storedCode.set(order.promo_code);
  restoreDraft(order);
}
