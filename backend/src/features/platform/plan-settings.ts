import { isDeepStrictEqual } from "node:util";
import { checkColor } from "@lbl/domain/catalog/colors";
import type { OwnerAlert } from "@lbl/domain/messages/owner-alert";
import {
  type SettingsChange,
  settingsConflicts,
  type ShippingPrices,
} from "@lbl/domain/platform/owner-settings";
import type { Settings } from "@lbl/domain/platform/settings";
import { invalidInput, ShopError } from "@lbl/domain/values/shop-error";
import type { CreateTaxRateDTO, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import type { SetShippingOptionsPricesStepInput } from "@medusajs/medusa/core-flows";
import { VAT } from "../../medusa/order-draft";
import {
  freeShippingFrom,
  readShippingOptions,
  shippingPrices,
} from "../../medusa/shipping-options";
import { COUNTRY } from "../../medusa/shop-ids";
import type { SettingsPlan } from "../../workflows/save-settings";
import { readPalette } from "../catalog/palette";
import { readSettings, SETTINGS_GROUP } from "./settings";

export type SaveSettingsInput = Omit<SettingsChange, "password">;

export function changesBankAccount(
  { bank_account }: SaveSettingsInput,
  current: Settings,
): boolean {
  return bank_account !== undefined && !isDeepStrictEqual(bank_account, current.bank_account);
}

/** Both courier options are written together, as they share the threshold. */
async function planShipping(
  container: MedusaContainer,
  change: Partial<ShippingPrices>,
): Promise<SetShippingOptionsPricesStepInput> {
  if (Object.values(change).every((amount) => amount === undefined)) return [];
  const options = await readShippingOptions(container);
  const threshold = change.free_shipping_from ?? (freeShippingFrom(options) || null);
  const asked = {
    "locker-to-locker": change.locker_to_locker_price,
    "locker-to-door": change.locker_to_door_price,
  };
  return options.flatMap(({ id, method, price }) =>
    method === "free-collection"
      ? []
      : { id, prices: shippingPrices(asked[method] ?? price, threshold) },
  );
}

/** The country has a default tax rate for as long as the shop has a VAT number. */
async function planVat(
  container: MedusaContainer,
  vatNumber: string | null,
): Promise<{ newRates: CreateTaxRateDTO[]; removedRateIds: string[] }> {
  const tax = container.resolve(Modules.TAX);
  const regions = await tax.listTaxRegions({ country_code: COUNTRY });
  const region = regions.find(({ province_code }) => !province_code);
  if (!region)
    throw new ShopError(
      "not_allowed",
      "The tax region was deleted. Restart the shop to make it again.",
    );
  const rates = (await tax.listTaxRates({ tax_region_id: region.id })).filter(
    (rate) => rate.is_default,
  );
  return {
    newRates: vatNumber && rates.length === 0 ? [{ ...VAT, tax_region_id: region.id }] : [],
    removedRateIds: vatNumber ? [] : rates.map(({ id }) => id),
  };
}

export async function planSettings(
  container: MedusaContainer,
  input: SaveSettingsInput,
): Promise<SettingsPlan> {
  const { locker_to_locker_price, locker_to_door_price, free_shipping_from, ...own } = input;
  const [current, palette] = await Promise.all([readSettings(container), readPalette(container)]);
  if (own.colors_out)
    own.colors_out = own.colors_out.map((typed, at) =>
      checkColor(palette, typed, `colors_out.${at}`),
    );
  const next = { ...current, ...own };
  const conflicts = settingsConflicts(next);
  if (conflicts.length > 0) throw invalidInput(conflicts);

  const news: OwnerAlert[] = changesBankAccount(input, current)
    ? [{ kind: "bank_details_changed" }]
    : [];
  return {
    ...(await planVat(container, next.vat_number)),
    own: {
      group: SETTINGS_GROUP,
      before: Object.fromEntries(Object.entries(current).filter(([name]) => name in own)),
      after: own,
    },
    // The dashboard shows the name that Medusa has.
    store: { selector: {}, update: { name: next.name } },
    news,
    optionPrices: await planShipping(container, {
      locker_to_locker_price,
      locker_to_door_price,
      free_shipping_from,
    }),
  };
}
