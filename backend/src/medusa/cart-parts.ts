import type { MedusaContainer } from "@medusajs/framework/types";
import { selectIds } from "./leftovers";

/** SQL, because Review waits for these when it replaces a cart. They include soft-deleted rows. */
const ADDRESSES = `
  select address.id from cart join cart_address address
  on address.id in (cart.shipping_address_id, cart.billing_address_id) where cart.id = any(:ids)`;
const COLLECTIONS =
  "select payment_collection_id as id from cart_payment_collection where cart_id = any(:ids)";

/** The ids of what Medusa leaves behind when it deletes these carts. */
export async function findCartParts(
  container: MedusaContainer,
  ids: string[],
): Promise<{ addresses: string[]; collections: string[] }> {
  const [addresses, collections] = await Promise.all([
    selectIds(container, ADDRESSES, { ids }),
    selectIds(container, COLLECTIONS, { ids }),
  ]);
  return { addresses, collections };
}
