import { MedusaError, Modules } from "@medusajs/framework/utils";
import { remembered } from "../runtime/remembered";

export const COUNTRY = "za";

/** The one of each that this shop has in Medusa. Set-up makes whichever is missing. */
export interface ShopIds {
  region_id: string;
  sales_channel_id: string;
  location_id: string;
  shipping_profile_id: string;
  publishable_key: string;
}

export const readShopIds = remembered<ShopIds>("settings", async (container) => {
  const oldest = { order: { created_at: "ASC" }, take: 1 };
  const [[store], [profile], [key]] = await Promise.all([
    container.resolve(Modules.STORE).listStores({}, oldest),
    container.resolve(Modules.FULFILLMENT).listShippingProfiles({}, oldest),
    container
      .resolve(Modules.API_KEY)
      .listApiKeys({ type: "publishable", revoked_at: { $eq: null } }, oldest),
  ]);
  if (!store)
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, "The shop has not been set up");
  // The owner can remove these in Medusa's settings. The next start puts them back.
  return {
    region_id: store.default_region_id ?? "",
    sales_channel_id: store.default_sales_channel_id ?? "",
    location_id: store.default_location_id ?? "",
    shipping_profile_id: profile?.id ?? "",
    publishable_key: key?.token ?? "",
  };
});
