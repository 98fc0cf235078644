import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { CARRIER } from "../../medusa/carrier";
import { readShopIds } from "../../medusa/shop-ids";
import { announce } from "../../runtime/announcements";
import { selectRows } from "../../runtime/database";
import { withNamedLock } from "../../runtime/named-lock";
import { shopLinks } from "./plan-product";

const notIn = (table: string): string => `
  select id from product where deleted_at is null and id <> '${CARRIER.product_id}'
  and not exists (select from ${table} where product_id = product.id and deleted_at is null)`;

/** Links products that were made in Medusa's own form, API or import, so that they can be bought. */
export async function adoptProducts(container: MedusaContainer): Promise<void> {
  const ids = await readShopIds(container);
  await withNamedLock(container, "product links", async () => {
    const [noChannel, noProfile] = await Promise.all([
      selectRows<{ id: string }>(container, notIn("product_sales_channel")),
      selectRows<{ id: string }>(container, notIn("product_shipping_profile")),
    ]);
    await container
      .resolve(ContainerRegistrationKeys.LINK)
      .create([
        ...noChannel.map(({ id }) => shopLinks(id, ids)[0]),
        ...noProfile.map(({ id }) => shopLinks(id, ids)[1]),
      ]);
  });
  await announce(container, "catalog");
}
