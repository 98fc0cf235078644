import type { BasketPrice, BasketPriceRequest } from "@lbl/domain/checkout/schemas";
import { goodsToAdd, shortOfFreeShipping } from "@lbl/domain/delivery/free-shipping";
import { email } from "@lbl/domain/values/fields";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import {
  appliedPromotionIds,
  type CartDraft,
  totalsOf,
  withMedusaTotals,
} from "../../medusa/cart-draft";
import { type Buyer, findGuest } from "../../medusa/guests";
import type { Promotion } from "../../medusa/promotions";
import { freeShippingFrom, readShippingOptions } from "../../medusa/shipping-options";
import { explainRefusal } from "../pricing/codes";
import { priceItems } from "./basket-lines";
import { pricedDraft } from "./price-basket";
import { appliedCode, everyPromotion, findPromotions } from "./promotions";

/** Medusa cannot judge "once for each customer" without one. This one has used no code. */
const NEW_CUSTOMER: Buyer = { id: "cus_new", email: "new customer", groups: [] };

const goodsOf = (draft: CartDraft): number => Number(withMedusaTotals(draft).item_total);

/** `draft` is one that pays for shipping, and `withoutCode` prices the same again. */
async function shortfall(
  draft: CartDraft,
  threshold: number,
  promotions: Promotion[],
  withoutCode: () => Promise<CartDraft>,
): Promise<BasketPrice["short_of_free_shipping"]> {
  const reaches = (goods: number): boolean => shortOfFreeShipping(goods, threshold) === 0;
  const applied = promotions.filter(({ id }) => appliedPromotionIds(draft).includes(id));
  const percents = applied.map(({ percent_off }) => percent_off);
  const add = reaches(goodsOf(draft)) ? null : goodsToAdd(goodsOf(draft), threshold, percents);
  if (reaches(goodsOf(draft)) || !reaches(totalsOf(draft).item_total)) {
    return { add, lost_to: null };
  }
  return { add, lost_to: reaches(goodsOf(await withoutCode())) ? "code" : "promotion" };
}

/** What a basket would cost by each way of delivery, before anyone's details are known. It writes nothing. */
export async function previewBasket(
  container: MedusaContainer,
  request: BasketPriceRequest,
): Promise<BasketPrice> {
  const address = email.safeParse(request.email).data;
  const [lines, options, found, guest] = await Promise.all([
    priceItems(container, request.items),
    readShippingOptions(container),
    findPromotions(container, request.promo_code ? [request.promo_code] : []),
    address ? findGuest(container, address) : undefined,
  ]);
  const promotions = everyPromotion(found);
  const purchase = { lines, promotions, buyer: guest ?? NEW_CUSTOMER };
  const priced = await Promise.all(
    options.map(async (option) => {
      const draft = await pricedDraft(container, { ...purchase, option });
      const { vat_cents: _vat, ...totals } = totalsOf(draft);
      return { option, draft, totals };
    }),
  );
  const [first] = priced;
  if (!first) throw new ShopError("unavailable", "The shop offers no way of delivery.");

  const promo_code = appliedCode(
    priced.map(({ draft }) => draft),
    found,
  );
  const refusal =
    request.promo_code &&
    !promo_code &&
    (await explainRefusal(container, request.promo_code, first.totals.item_total));
  const charged = priced.find(({ totals }) => totals.shipping_total > 0);
  return {
    unit_prices: lines.slice(0, request.items.length).map(({ unit_price }) => unit_price),
    setup_fee: lines[request.items.length]?.unit_price ?? 0,
    item_total: first.totals.item_total,
    discount_total: Math.min(...priced.map(({ totals }) => totals.discount_total)),
    promo_code,
    ...(refusal && { promo_refusal: refusal }),
    methods: priced.map(({ option, totals }) => ({ method: option.method, ...totals })),
    short_of_free_shipping: charged
      ? await shortfall(charged.draft, freeShippingFrom(options), promotions, () =>
          pricedDraft(container, {
            ...purchase,
            option: charged.option,
            promotions: found.automatic,
          }),
        )
      : null,
  };
}
