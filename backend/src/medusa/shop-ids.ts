import { MedusaError } from "@medusajs/framework/utils";
import { selectRows } from "../runtime/database";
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

const SHOP_IDS = `
  select store.default_region_id as region_id,
         store.default_sales_channel_id as sales_channel_id,
         store.default_location_id as location_id,
         (select id from shipping_profile where deleted_at is null
          order by created_at limit 1) as shipping_profile_id,
         (select token from api_key
          where type = 'publishable' and revoked_at is null and deleted_at is null
          order by created_at limit 1) as publishable_key
  from store where deleted_at is null order by created_at limit 1`;

export const readShopIds = remembered<ShopIds>("settings", async (container) => {
  const [ids] = await selectRows<ShopIds>(container, SHOP_IDS);
  if (!ids)
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, "The shop has not been set up");
  return ids;
});
