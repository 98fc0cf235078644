import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { selectRows } from "../../runtime/database";
import { withShopLock } from "../../runtime/shop-lock";

/** Removes carts for good, with the addresses and payment collections that Medusa would leave. */
export async function eraseCarts(container: MedusaContainer, ids: string[]): Promise<void> {
  const carts = container.resolve(Modules.CART);
  const [found, collections] = await Promise.all([
    selectRows<{ id: string }>(
      container,
      `select address.id from cart join cart_address address
       on address.id in (cart.shipping_address_id, cart.billing_address_id) where cart.id = any(:ids)`,
      { ids },
    ),
    selectRows<{ id: string }>(
      container,
      "select payment_collection_id as id from cart_payment_collection where cart_id = any(:ids)",
      { ids },
    ),
  ]);
  await container
    .resolve(ContainerRegistrationKeys.LINK)
    .delete({ [Modules.CART]: { cart_id: ids } });
  await container
    .resolve(Modules.PAYMENT)
    .deletePaymentCollections(collections.map(({ id }) => id));
  await carts.deleteCarts(ids);
  await carts.deleteAddresses(found.map(({ id }) => id));
}

const UNPLACED_CARTS = `
  select id from cart
  where completed_at is null and updated_at < now() - interval '7 days'
    and not exists (select from shop_order where cart_id = cart.id and placement <> 'reviewed')
  limit 200`;

const GUESTS_WITH_NOTHING = `
  select id from customer
  where not has_account and created_by is null and created_at < now() - interval '7 days'
    and not exists (select from cart where customer_id = customer.id)
    and not exists (select from "order" where customer_id = customer.id)`;

/** An unplaced cart holds someone's details for no purpose. Its reference and its guest go too. */
export async function eraseUnplacedCarts(container: MedusaContainer): Promise<void> {
  for (let erased = true; erased;) {
    erased = await withShopLock(async () => {
      const ids = (await selectRows<{ id: string }>(container, UNPLACED_CARTS)).map(({ id }) => id);
      if (ids.length === 0) return false;
      await container
        .resolve(SHOP_ORDER_MODULE)
        .deleteShopOrders({ cart_id: ids, placement: "reviewed" });
      await eraseCarts(container, ids);
      return true;
    });
  }
  const guests = await selectRows<{ id: string }>(container, GUESTS_WITH_NOTHING);
  await container.resolve(Modules.CUSTOMER).deleteCustomers(guests.map(({ id }) => id));
}
