import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../runtime/database";
import { CARRIER } from "./carrier";

/**
 * Rows that nothing in another table points at. These are SQL because Query has no "not exists":
 * it would have to fetch every cart, order or product to find the few. Each gives ids.
 */

export async function selectIds(...query: Parameters<typeof selectRows>): Promise<string[]> {
  return (await selectRows<{ id: string }>(...query)).map(({ id }) => id);
}

/** Up to 200 that have not changed for so many days. */
export function findUnplacedCarts(container: MedusaContainer, days: number): Promise<string[]> {
  return selectIds(
    container,
    `select id from cart
     where completed_at is null and updated_at < now() - make_interval(days => :days)
       and not exists (select from shop_order where cart_id = cart.id and placement <> 'reviewed')
     limit 200`,
    { days },
  );
}

export function findGuestsWithNothing(container: MedusaContainer, days: number): Promise<string[]> {
  return selectIds(
    container,
    `select id from customer
     where not has_account and created_by is null and created_at < now() - make_interval(days => :days)
       and not exists (select from cart where customer_id = customer.id)
       and not exists (select from "order" where customer_id = customer.id)`,
    { days },
  );
}

/** Medusa leaves the old row behind when a cart's address is replaced, and nothing says whose it was. */
export function findStrayAddresses(container: MedusaContainer): Promise<string[]> {
  return selectIds(
    container,
    `select id from cart_address
     except select shipping_address_id from cart except select billing_address_id from cart`,
  );
}

const LINK_TABLES = {
  salesChannel: "product_sales_channel",
  shippingProfile: "product_shipping_profile",
};

export function findProductsWithout(
  container: MedusaContainer,
  link: keyof typeof LINK_TABLES,
): Promise<string[]> {
  return selectIds(
    container,
    `select id from product where deleted_at is null and id <> '${CARRIER.product_id}'
     and not exists (select from ${LINK_TABLES[link]} where product_id = product.id and deleted_at is null)`,
  );
}
