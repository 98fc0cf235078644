import { ruleToThreshold, thresholdToRule } from "@lbl/domain/delivery/free-shipping";
import { DELIVERY_METHODS, type DeliveryMethod } from "@lbl/domain/delivery/methods";
import { CURRENCY } from "@lbl/domain/values/rand";
import type { PriceRule } from "@medusajs/framework/types";
import { selectRows } from "../runtime/database";
import { remembered } from "../runtime/remembered";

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

const OPTIONS = `
  select distinct on (option.data->>'id')
         option.id, option.data->>'id' as method, option.name,
         option.shipping_option_type_id as type_id, link.price_set_id,
         (select amount::float8 from price
          where price_set_id = link.price_set_id and currency_code = :currency
            and rules_count = 0 and price_list_id is null and deleted_at is null limit 1) as price,
         (select rule.value::float8 from price_rule rule join price on price.id = rule.price_id
          where price.price_set_id = link.price_set_id and price.deleted_at is null
            and rule.attribute = 'item_total' and rule.deleted_at is null limit 1) as free_from
  from shipping_option option
  join shipping_option_price_set link on link.shipping_option_id = option.id and link.deleted_at is null
  where option.deleted_at is null and option.data->>'id' = any(:methods)
  order by option.data->>'id', option.created_at`;

/** The delivery methods as Medusa's shipping options have them, in the order they are offered. */
export const readShippingOptions = remembered<ShippingOption[]>("settings", async (container) => {
  const methods = [...DELIVERY_METHODS];
  const options = await selectRows<ShippingOption>(container, OPTIONS, {
    currency: CURRENCY,
    methods,
  });
  return options
    .map((option) => ({
      ...option,
      free_from: option.free_from && ruleToThreshold(option.free_from),
    }))
    .sort((a, b) => methods.indexOf(a.method) - methods.indexOf(b.method));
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
