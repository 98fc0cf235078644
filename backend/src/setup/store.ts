import { PAYMENT_METHODS } from "@lbl/domain/money/payment-method";
import { CURRENCY } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MedusaError, Modules } from "@medusajs/framework/utils";
import { updateRegionsWorkflow, updateStoresWorkflow } from "@medusajs/medusa/core-flows";
import { payfastAccount } from "../clients/payfast/account";
import { readSettings } from "../features/platform/settings";
import { COUNTRY } from "../medusa/shop-ids";
import { providerId } from "../providers/provider-id";
import { announce } from "../runtime/announcements";

/** Each part looks before it makes, so that a start that was cut short is finished by the next. */
export async function firstOrMade<Record>(
  found: Promise<Record[]>,
  make: () => Promise<Record>,
): Promise<Record> {
  return (await found)[0] ?? make();
}

async function setUpRegion(container: MedusaContainer): Promise<string> {
  const regions = container.resolve(Modules.REGION);
  const { id } = await firstOrMade(regions.listRegions({ currency_code: CURRENCY }), () =>
    regions.createRegions({ name: "South Africa", currency_code: CURRENCY, countries: [COUNTRY] }),
  );
  // Leaves out Medusa's own provider, which would authorize an order with no money.
  const payment_providers = PAYMENT_METHODS.filter(
    (method) => method !== "payfast" || payfastAccount(),
  ).map(providerId);
  await updateRegionsWorkflow(container).run({
    input: { selector: { id }, update: { payment_providers, is_tax_inclusive: true } },
  });
  // It has no rate until the owner enters a VAT number.
  const tax = container.resolve(Modules.TAX);
  await firstOrMade(tax.listTaxRegions({ country_code: COUNTRY }), () =>
    tax.createTaxRegions({ country_code: COUNTRY, provider_id: "tp_system" }),
  );
  return id;
}

/** The region, currency, stock location, shipping profile and publishable key. */
export async function setUpStore(container: MedusaContainer): Promise<void> {
  const locations = container.resolve(Modules.STOCK_LOCATION);
  const fulfillment = container.resolve(Modules.FULFILLMENT);
  const apiKeys = container.resolve(Modules.API_KEY);

  const [store] = await container.resolve(Modules.STORE).listStores({}, { take: 1 });
  const sales_channel_id = store?.default_sales_channel_id;
  if (!store || !sales_channel_id)
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, "Medusa made no default store");
  const regionId = await setUpRegion(container);
  const location = await firstOrMade(
    locations.listStockLocations({}, { order: { created_at: "ASC" } }),
    () => locations.createStockLocations({ name: "Workshop" }),
  );
  await firstOrMade(fulfillment.listShippingProfiles(), () =>
    fulfillment.createShippingProfiles({ name: "Prints", type: "default" }),
  );
  const key = await firstOrMade(
    apiKeys.listApiKeys({ type: "publishable", revoked_at: { $eq: null } }),
    () => apiKeys.createApiKeys({ title: "Storefront", type: "publishable", created_by: "" }),
  );
  await container.resolve(ContainerRegistrationKeys.LINK).create([
    {
      [Modules.API_KEY]: { publishable_key_id: key.id },
      [Modules.SALES_CHANNEL]: { sales_channel_id },
    },
    {
      [Modules.SALES_CHANNEL]: { sales_channel_id },
      [Modules.STOCK_LOCATION]: { stock_location_id: location.id },
    },
  ]);

  if (store.default_region_id !== regionId || store.default_location_id !== location.id) {
    const update = {
      name: (await readSettings(container)).name,
      supported_currencies: [{ currency_code: CURRENCY, is_default: true, is_tax_inclusive: true }],
      default_region_id: regionId,
      default_location_id: location.id,
    };
    await updateStoresWorkflow(container).run({ input: { selector: { id: store.id }, update } });
  }
  await announce(container, "settings");
}
