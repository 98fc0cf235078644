import { filesKeptDays } from "@lbl/domain/mesh/settings";
import type { Shop } from "@lbl/domain/content/shop";
import { DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import { formatPhone } from "@lbl/domain/values/phone";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import type { MedusaContainer } from "@medusajs/framework/types";
import { freeShippingFrom, readShippingOptions } from "../../medusa/shipping-options";
import { readShopIds } from "../../medusa/shop-ids";
import { environment } from "../../runtime/environment";
import { readColorsOut, readPalette } from "../catalog/palette";
import { readEstimatorSettings } from "../mesh/estimator";
import { offeredPaymentMethods } from "../money/payment";
import { readSettings } from "../platform/settings";
import { readWebsite } from "./website";

export async function readShop(container: MedusaContainer): Promise<Shop> {
  const [ids, settings, shipping, estimator] = await Promise.all([
    readShopIds(container),
    readSettings(container),
    readShippingOptions(container),
    readEstimatorSettings(container),
  ]);
  return {
    publishable_key: ids.publishable_key,
    region_id: ids.region_id,
    mode: environment().SHOP_MODE,
    name: settings.name,
    public_url: environment().PUBLIC_URL,
    free_shipping_from: freeShippingFrom(shipping),
    delivery_methods: shipping.map(({ method, name, price }) => ({
      id: method,
      title: name,
      description: DELIVERY_WORDING[method].description,
      price,
    })),
    payment_methods: offeredPaymentMethods(settings),
    email: settings.email,
    phone: settings.phone && formatPhone(settings.phone),
    whatsapp_url: settings.whatsapp && whatsappLink(settings.whatsapp),
    hours: settings.hours,
    collection_address: settings.collection_address,
    legal_details: settings.legal_details,
    vat_number: settings.vat_number,
    colors_out: await readColorsOut(container),
    palette: await readPalette(container),
    files_kept_days: filesKeptDays(estimator),
    website: await readWebsite(container),
    pause_message: settings.pause_message,
  };
}
