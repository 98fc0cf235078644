import type { WhatsappSetUp } from "@lbl/domain/messages/schemas";
import { DEFAULT_WORDING, type Wording } from "@lbl/domain/messages/whatsapp-wording";
import type { MedusaContainer } from "@medusajs/framework/types";
import { hasCloudApi } from "../../../clients/whatsapp/api";
import { SHOP_SETTINGS_MODULE } from "../../../modules/shop-settings";
import { environment } from "../../../runtime/environment";
import { readSettings } from "../../platform/settings";

export const WORDING_GROUP = "whatsapp_wording";

export async function readWhatsapp(container: MedusaContainer): Promise<WhatsappSetUp> {
  const { name, collection_address, hours } = await readSettings(container);
  return {
    wording: await container
      .resolve(SHOP_SETTINGS_MODULE)
      .readGroup(WORDING_GROUP, DEFAULT_WORDING),
    shop: { name, collection_address, hours, url: environment().PUBLIC_URL },
    automatic: hasCloudApi(),
  };
}

export async function saveWording(
  container: MedusaContainer,
  change: Partial<Wording>,
): Promise<void> {
  await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(WORDING_GROUP, change);
}
