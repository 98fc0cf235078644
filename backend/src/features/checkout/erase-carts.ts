import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { findCartParts } from "../../medusa/cart-parts";
import { deleteLinks } from "../../medusa/delete-links";
import { findGuestsWithNothing, findUnplacedCarts } from "../../medusa/leftovers";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { withShopLock } from "../../runtime/shop-lock";

/** Removes carts for good, with the addresses and payment collections that Medusa would leave. */
export async function eraseCarts(container: MedusaContainer, ids: string[]): Promise<void> {
  const carts = container.resolve(Modules.CART);
  const { addresses, collections } = await findCartParts(container, ids);
  await deleteLinks(container, { [Modules.CART]: { cart_id: ids } });
  await container.resolve(Modules.PAYMENT).deletePaymentCollections(collections);
  await carts.deleteCarts(ids);
  await carts.deleteAddresses(addresses);
}

const KEPT_DAYS = 7;

/** An unplaced cart holds someone's details for no purpose. Its reference and its guest go too. */
export async function eraseUnplacedCarts(container: MedusaContainer): Promise<void> {
  for (let erased = true; erased;) {
    erased = await withShopLock(async () => {
      const ids = await findUnplacedCarts(container, KEPT_DAYS);
      if (ids.length === 0) return false;
      await container
        .resolve(SHOP_ORDER_MODULE)
        .deleteShopOrders({ cart_id: ids, placement: "reviewed" });
      await eraseCarts(container, ids);
      return true;
    });
  }
  const guests = await findGuestsWithNothing(container, KEPT_DAYS);
  await container.resolve(Modules.CUSTOMER).deleteCustomers(guests);
}
