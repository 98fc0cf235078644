import { DELIVERY_WORDING, type DeliveryMethod } from "@lbl/domain/delivery/methods";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readShippingOptions, type ShippingOption } from "../../medusa/shipping-options";

export type AgreedShipping = Pick<ShippingOption, "method" | "name" | "price" | "free_from"> & {
  id?: string;
};

/** For a delivery that is settled, which still goes that way if Medusa's option for it is deleted. */
export async function agreedShipping(
  container: MedusaContainer,
  method: DeliveryMethod,
): Promise<AgreedShipping> {
  const option = (await readShippingOptions(container)).find((one) => one.method === method);
  return option ?? { method, name: DELIVERY_WORDING[method].title, price: 0, free_from: null };
}
