import type { CartDTO, MedusaContainer } from "@medusajs/framework/types";
import { decorateCartTotals } from "@medusajs/framework/utils";
import { selectPrepared } from "../runtime/database";

/** SQL, because placing waits for it under the shop's lock. The cart module takes eight statements. */

export interface CartRecord extends Pick<
  CartDTO,
  "email" | "metadata" | "shipping_address" | "items" | "shipping_methods"
> {
  codes: string[];
}

const listOf = (table: string, belongs: string, more = "'{}'"): string => `(
  select coalesce(jsonb_agg(to_jsonb(${table}) || ${more}), '[]') from ${table}
  where ${belongs} and deleted_at is null)`;

/** A line or a shipping method, with what its total depends on. */
const chargesOf = (table: string, key: string): string =>
  listOf(
    table,
    "cart_id = cart.id",
    `jsonb_build_object(
      'tax_lines', ${listOf(`${table}_tax_line`, `${key} = ${table}.id`)},
      'adjustments', ${listOf(`${table}_adjustment`, `${key} = ${table}.id`)})`,
  );

const CART = `
  select email, metadata, currency_code,
    (select to_jsonb(cart_address) from cart_address
     where id = cart.shipping_address_id and deleted_at is null) as shipping_address,
    ${chargesOf("cart_line_item", "item_id")} as items,
    ${chargesOf("cart_shipping_method", "shipping_method_id")} as shipping_methods,
    ${listOf("credit_line", "cart_id = cart.id")} as credit_lines,
    array(select code from cart_promotion link join promotion on promotion.id = link.promotion_id
          where link.cart_id = cart.id and link.deleted_at is null) as codes
  from cart where id = :id and deleted_at is null`;

export async function readCartRecord(
  container: MedusaContainer,
  id: string,
): Promise<CartRecord | undefined> {
  return (await selectPrepared<CartRecord>(container, CART, { id }))[0];
}

/** Medusa's own, unrounded. */
export function totalOfCart(cart: CartRecord): number {
  return Number(decorateCartTotals(structuredClone(cart)).total);
}
