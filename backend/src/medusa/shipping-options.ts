import { ruleToThreshold, thresholdToRule } from "@lbl/domain/delivery/free-shipping";
import { DELIVERY_METHODS, type DeliveryMethod } from "@lbl/domain/delivery/methods";
import { CURRENCY } from "@lbl/domain/values/rand";
import type { PriceRule } from "@medusajs/framework/types";
import { remembered } from "../runtime/remembered";
import { queryRows } from "./query";

export interface ShippingOption {
  id: string;
  method: DeliveryMethod;
  name: string;
  type_id: string;
  price_set_id: string;
  price: number;
  /** The goods total from which it costs nothing; null when it has no such rule. */
  free_from: number | null;
}

interface StoredPrice {
  amount: number;
  currency_code: string;
  price_list_id: string | null;
  price_rules: { attribute: string; value: string }[];
}

interface StoredOption {
  id: string;
  name: string;
  data: { id?: unknown } | null;
  shipping_option_type_id: string;
  price_set_link?: { price_set_id: string } | null;
  prices?: StoredPrice[];
}

const FIELDS = [
  ...["id", "name", "data", "shipping_option_type_id", "price_set_link.price_set_id"],
  ...["prices.amount", "prices.currency_code", "prices.price_list_id", "prices.price_rules.*"],
];

const isUsual = (price: StoredPrice): boolean =>
  price.currency_code === CURRENCY && !price.price_list_id && price.price_rules.length === 0;

/** The delivery methods as Medusa's shipping options have them, in the order they are offered. */
export const readShippingOptions = remembered<ShippingOption[]>("settings", async (container) => {
  const options = await queryRows<StoredOption>(container, {
    entity: "shipping_option",
    fields: FIELDS,
    pagination: { order: { created_at: "ASC" } },
  });
  return DELIVERY_METHODS.flatMap((method) => {
    const option = options.find(
      ({ data, price_set_link }) => data?.id === method && price_set_link,
    );
    if (!option?.price_set_link) return [];
    const { id, name, shipping_option_type_id: type_id, prices = [] } = option;
    const rule = prices
      .flatMap(({ price_rules }) => price_rules)
      .find(({ attribute }) => attribute === "item_total");
    return {
      id,
      method,
      name,
      type_id,
      price_set_id: option.price_set_link.price_set_id,
      // Null only if it was removed in Medusa's own form. Taking that for 0 would ship for nothing.
      price: (prices.find(isUsual)?.amount ?? null) as number,
      free_from: rule ? ruleToThreshold(Number(rule.value)) : null,
    };
  });
});

/** The figure that the shop can promise: from here, every method is free. */
export function freeShippingFrom(options: ShippingOption[]): number {
  return Math.max(0, ...options.map((option) => option.free_from ?? 0));
}

/** A shipping option's prices: the usual one, and nothing from the threshold on. */
export function shippingPrices(
  price: number,
  threshold: number | null,
): { currency_code: string; amount: number; rules?: PriceRule[] }[] {
  const usual = { currency_code: CURRENCY, amount: price };
  if (threshold === null) return [usual];
  const rules: PriceRule[] = [
    { attribute: "item_total", operator: "gte", value: thresholdToRule(threshold) },
  ];
  return [usual, { currency_code: CURRENCY, amount: 0, rules }];
}
