import { deliveryObstacle } from "@lbl/domain/delivery/boxes";
import type { DeliveryMethod } from "@lbl/domain/delivery/methods";
import type { Delivery, StreetAddress } from "@lbl/domain/delivery/schemas";
import type { NewLine } from "@lbl/domain/line/line";
import type { Company } from "@lbl/domain/order/company";
import type { OrderContents } from "@lbl/domain/order/order";
import { refuseIfTooDear } from "@lbl/domain/order/pricing";
import type { Customer, Totals } from "@lbl/domain/order/schemas";
import { CURRENCY } from "@lbl/domain/values/rand";
import { invalidField, refusalAt, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { type CartDraft, draftAddress, totalsOf, withMedusaTotals } from "../../medusa/cart-draft";
import { type Buyer, guestCustomer } from "../../medusa/guests";
import { discountsOf, type Promotion } from "../../medusa/promotions";
import { readShippingOptions, type ShippingOption } from "../../medusa/shipping-options";
import { readShopIds } from "../../medusa/shop-ids";
import { addTaxLines } from "../../medusa/tax-lines";
import { readPrices } from "../catalog/offers";
import { detailsOfSize } from "../catalog/sizes";
import { readSettings } from "../platform/settings";
import { type BasketItem, type PricedLine, priceItems, toLine } from "./basket-lines";
import { draftItem, draftShipping } from "./draft-lines";
import { appliedCode, applyPromotions, everyPromotion, findPromotions } from "./promotions";

/** What a shopper has chosen. Nothing in it is a price that the shop will believe. */
export interface Basket {
  items: BasketItem[];
  customer: Customer;
  company: Company | null;
  billing_address: StreetAddress | null;
  delivery: Delivery;
  notes: string | null;
  promoCodes: string[];
}

export interface CheckedBasket {
  lines: NewLine[];
  draft: CartDraft;
  totals: Totals;
  /** What an order must keep to be priced again when it is edited. */
  terms: Pick<OrderContents, "discounts" | "shipping_is_set" | "ships_free" | "vat" | "vat_cents">;
  promo_code: string | null;
}

export async function findShippingOption(
  container: MedusaContainer,
  method: DeliveryMethod,
): Promise<ShippingOption> {
  const option = (await readShippingOptions(container)).find((one) => one.method === method);
  if (option) return option;
  throw refusalAt("unavailable", "delivery.method", "This way of delivery is not offered.");
}

interface Purchase {
  lines: PricedLine[];
  option: ShippingOption;
  buyer: Buyer;
  promotions: Promotion[];
  /** Unknown before Review. */
  details?: Pick<Basket, "customer" | "company" | "billing_address" | "delivery" | "notes">;
}

/** The one place that turns choices into money: in the cart, at Review, and when placing. */
export async function pricedDraft(
  container: MedusaContainer,
  purchase: Purchase,
): Promise<CartDraft> {
  const { lines, option, buyer, promotions, details } = purchase;
  const { region_id, sales_channel_id } = await readShopIds(container);
  const shipping = draftShipping(option, details?.delivery);
  const draft: CartDraft = {
    region_id,
    sales_channel_id,
    currency_code: CURRENCY,
    customer_id: buyer.id,
    email: buyer.email,
    shipping_address: details
      ? draftAddress(details.customer, details.delivery)
      : { country_code: "za" },
    metadata: {
      notes: details?.notes ?? null,
      company: details?.company ?? undefined,
      billing_address: details?.billing_address ?? undefined,
    },
    items: lines.map(draftItem),
    shipping_methods: [shipping],
  };
  await addTaxLines(container, draft);

  // Shipping depends on the discounted goods, and a discount on shipping depends on its price.
  const facts = { lines, customerGroups: buyer.groups ?? [], shippingTypeId: option.type_id };
  await applyPromotions(container, draft, promotions, facts);
  const item_total = Number(withMedusaTotals(draft).item_total);
  const { today: prices } = await readPrices(container, [option.price_set_id], { item_total });
  shipping.amount = prices.get(option.price_set_id) ?? option.price;
  if (shipping.amount !== option.price) await applyPromotions(container, draft, promotions, facts);
  return draft;
}

/** Checks that the basket can be ordered as it is, and prices it. */
export async function priceBasket(
  container: MedusaContainer,
  basket: Basket,
): Promise<CheckedBasket> {
  const { customer, delivery } = basket;
  const { pause_message, vat_number } = await readSettings(container);
  if (pause_message) throw new ShopError("shop_paused", pause_message);

  const lines = await priceItems(container, basket.items);
  const goods = lines.map(({ product, size, quantity, unit_count }) => ({
    ...detailsOfSize(product, size),
    units: quantity * (unit_count ?? 1),
  }));
  const obstacle = deliveryObstacle(delivery.method, customer.phone, goods);
  if (obstacle) throw invalidField(obstacle.path, obstacle.message);
  const option = await findShippingOption(container, delivery.method);
  const [buyer, found] = await Promise.all([
    guestCustomer(container, customer.email),
    findPromotions(container, basket.promoCodes),
  ]);
  const promotions = everyPromotion(found);
  const draft = await pricedDraft(container, { lines, option, buyer, promotions, details: basket });

  const { vat_cents, ...totals } = totalsOf(draft);
  refuseIfTooDear(totals, " Ask for a quote.");
  const [shipping] = draft.shipping_methods;
  const percent = shipping.tax_lines.reduce((sum, { rate }) => sum + rate, 0);
  const terms = {
    discounts: discountsOf(draft.items, promotions),
    shipping_is_set: shipping.adjustments.length > 0,
    ships_free: promotions.some(
      ({ id, is_percentage, value, is_targeted }) =>
        is_percentage &&
        value === 100 &&
        !is_targeted &&
        shipping.adjustments.some((one) => one.promotion_id === id),
    ),
    vat: percent > 0 || vat_cents > 0 ? { percent, number: vat_number } : null,
    vat_cents,
  };
  const promo_code = appliedCode([draft], found);
  return { lines: lines.map(toLine), draft, totals, terms, promo_code };
}
