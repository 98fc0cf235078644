import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { findProductsWithout } from "../../medusa/leftovers";
import { readShopIds } from "../../medusa/shop-ids";
import { announce } from "../../runtime/announcements";
import { withNamedLock } from "../../runtime/named-lock";
import { shopLinks } from "./plan-product";

/** Links products that were made in Medusa's own form, API or import, so that they can be bought. */
export async function adoptProducts(container: MedusaContainer): Promise<void> {
  const ids = await readShopIds(container);
  await withNamedLock(container, "product links", async () => {
    const [noChannel, noProfile] = await Promise.all([
      findProductsWithout(container, "salesChannel"),
      findProductsWithout(container, "shippingProfile"),
    ]);
    await container
      .resolve(ContainerRegistrationKeys.LINK)
      .create([
        ...noChannel.map((id) => shopLinks(id, ids)[0]),
        ...noProfile.map((id) => shopLinks(id, ids)[1]),
      ]);
  });
  await announce(container, "catalog");
}
