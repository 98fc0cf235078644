import type { DeliveryMethod } from "@lbl/domain/delivery/methods";
import type { OwnerSettings } from "@lbl/domain/platform/owner-settings";
import type { MedusaContainer } from "@medusajs/framework/types";
import { freeShippingFrom, readShippingOptions } from "../../medusa/shipping-options";
import { readSettings } from "./settings";

export async function readOwnerSettings(container: MedusaContainer): Promise<OwnerSettings> {
  const [settings, options] = await Promise.all([
    readSettings(container),
    readShippingOptions(container),
  ]);
  const priceOf = (method: DeliveryMethod): number =>
    options.find((option) => option.method === method)?.price ?? 0;
  return {
    ...settings,
    locker_to_locker_price: priceOf("locker-to-locker"),
    locker_to_door_price: priceOf("locker-to-door"),
    free_shipping_from: freeShippingFrom(options),
  };
}
