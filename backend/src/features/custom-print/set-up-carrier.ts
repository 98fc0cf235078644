import { CURRENCY } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules, ProductStatus } from "@medusajs/framework/utils";
import { CARRIER } from "../../medusa/carrier";
import { queryRows } from "../../medusa/query";
import { readShopIds } from "../../medusa/shop-ids";
import { withNamedLock } from "../../runtime/named-lock";
import { shopLinks } from "../catalog/plan-product";

const { product_id, variant_id, handle, title } = CARRIER;

async function isReady(container: MedusaContainer): Promise<boolean> {
  const priced = await queryRows(container, {
    entity: "product_variant_price_set",
    fields: ["id"],
    filters: { variant_id },
  });
  return priced.length > 0;
}

/** The price is linked last, and each part looks first, so a try that was cut short is finished. */
async function makeCarrier(container: MedusaContainer): Promise<void> {
  if (await isReady(container)) return;
  const products = container.resolve(Modules.PRODUCT);
  if ((await products.listProducts({ id: product_id })).length === 0) {
    const status = ProductStatus.PUBLISHED;
    await products.createProducts({ id: product_id, title, handle, status, discountable: false });
  }
  if ((await products.listProductVariants({ id: variant_id })).length === 0) {
    const variant = { id: variant_id, product_id, title, manage_inventory: false };
    await products.createProductVariants(variant);
  }
  const link = container.resolve(ContainerRegistrationKeys.LINK);
  // It is in no sales channel, which hides it from most of Medusa's store routes.
  const [, shippingProfile] = shopLinks(product_id, await readShopIds(container));
  await link.create(shippingProfile);
  // Never charged: Medusa will not change the quantity of a line whose variant has no price.
  const { id: price_set_id } = await container
    .resolve(Modules.PRICING)
    .createPriceSets({ prices: [{ amount: 0, currency_code: CURRENCY }] });
  await link.create({ [Modules.PRODUCT]: { variant_id }, [Modules.PRICING]: { price_set_id } });
}

/** Makes the carrier when the first custom print or uploaded model needs it. */
export async function setUpCarrier(container: MedusaContainer): Promise<void> {
  if (!(await isReady(container)))
    await withNamedLock(container, "product links", () => makeCarrier(container));
}
