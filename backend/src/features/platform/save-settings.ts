import type { Settings } from "@lbl/domain/platform/settings";
import type { MedusaContainer } from "@medusajs/framework/types";
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import {
  createTaxRatesStep,
  deleteTaxRatesStep,
  setShippingOptionsPricesStep,
  updateStoresStep,
} from "@medusajs/medusa/core-flows";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";
import { queueOwnerAlertsStep } from "../messages/alert-owner";
import { planSettingsStep, type SaveSettingsInput } from "./plan-settings";
import { readSettings, SETTINGS_GROUP } from "./settings";

export const storeSettingsStep = createStep(
  "store-settings",
  async (change: Partial<Settings>, { container }) => {
    const before = Object.entries(await readSettings(container)).filter(([name]) => name in change);
    await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(SETTINGS_GROUP, change);
    return new StepResponse(undefined, Object.fromEntries(before));
  },
  async (before, { container }) => {
    if (before) await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(SETTINGS_GROUP, before);
  },
);

/**
 * The alert comes first, so that not even a crash changes the bank details unannounced. Prices come
 * last, because Medusa's step does not remember their rules for its undo.
 */
export const saveSettingsWorkflow = createWorkflow("save-settings", (input: SaveSettingsInput) => {
  const plan = planSettingsStep(input);
  queueOwnerAlertsStep(plan.news);
  storeSettingsStep(plan.own);
  updateStoresStep(plan.store);
  deleteTaxRatesStep(plan.removedRateIds);
  createTaxRatesStep(plan.newRates);
  setShippingOptionsPricesStep(plan.optionPrices);
  return new WorkflowResponse(undefined);
});

/** Under the shop's lock, so that no order is placed on half of a change. */
export async function saveSettings(
  container: MedusaContainer,
  input: SaveSettingsInput,
): Promise<void> {
  await withShopLock(async () => {
    try {
      await saveSettingsWorkflow(container).run({ input });
    } finally {
      await announce(container, "settings");
    }
  });
  await announce(container, "outbox");
}
