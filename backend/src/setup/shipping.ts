import {
  DELIVERY_METHODS,
  DELIVERY_WORDING,
  type DeliveryMethod,
} from "@lbl/domain/delivery/methods";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import { createShippingOptionsWorkflow } from "@medusajs/medusa/core-flows";
import { readShippingOptions, shippingPrices } from "../medusa/shipping-options";
import { COUNTRY, readShopIds } from "../medusa/shop-ids";
import { announce } from "../runtime/announcements";
import { firstOrMade } from "./store";

const PROVIDER_ID = "locker_shop";
const FIRST_THRESHOLD = 650;
const FIRST_PRICES: Record<DeliveryMethod, number> = {
  "locker-to-locker": 60,
  "locker-to-door": 80,
  "free-collection": 0,
};

export async function setUpShipping(container: MedusaContainer): Promise<void> {
  const present = await readShippingOptions(container);
  const missing = DELIVERY_METHODS.filter(
    (method) => !present.some((option) => option.method === method),
  );
  if (missing.length === 0) return;

  const { location_id, shipping_profile_id } = await readShopIds(container);
  const fulfillment = container.resolve(Modules.FULFILLMENT);
  const name = "Deliveries";
  const set = await firstOrMade(
    fulfillment.listFulfillmentSets({ name }, { relations: ["service_zones"] }),
    () =>
      fulfillment.createFulfillmentSets({
        name,
        type: "shipping",
        service_zones: [
          { name: "South Africa", geo_zones: [{ type: "country", country_code: COUNTRY }] },
        ],
      }),
  );
  const location = { [Modules.STOCK_LOCATION]: { stock_location_id: location_id } };
  await container.resolve(ContainerRegistrationKeys.LINK).create([
    { ...location, [Modules.FULFILLMENT]: { fulfillment_set_id: set.id } },
    { ...location, [Modules.FULFILLMENT]: { fulfillment_provider_id: PROVIDER_ID } },
  ]);

  await createShippingOptionsWorkflow(container).run({
    input: missing.map((method) => {
      const { title, description } = DELIVERY_WORDING[method];
      return {
        name: title,
        data: { id: method },
        type: { code: method, label: title, description },
        price_type: "flat",
        prices: shippingPrices(
          FIRST_PRICES[method],
          method === "free-collection" ? null : FIRST_THRESHOLD,
        ),
        provider_id: PROVIDER_ID,
        service_zone_id: set.service_zones[0]?.id ?? "",
        shipping_profile_id,
      };
    }),
  });
  await announce(container, "settings");
}
