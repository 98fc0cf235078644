import type { OwnerAlert } from "@lbl/domain/messages/owner-alert";
import type { Settings } from "@lbl/domain/platform/settings";
import type { CreateTaxRateDTO } from "@medusajs/framework/types";
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import {
  createTaxRatesStep,
  deleteTaxRatesStep,
  type SetShippingOptionsPricesStepInput,
  setShippingOptionsPricesStep,
  updateStoresStep,
  type UpdateStoresStepInput,
} from "@medusajs/medusa/core-flows";
import { SHOP_SETTINGS_MODULE } from "../modules/shop-settings";
import { queueOwnerAlertsStep } from "./owner-alert-step";

/** Every write that a change of settings makes. */
export interface SettingsPlan {
  news: OwnerAlert[];
  /** The shop's own settings that change, and the group that they are stored in. */
  own: { group: string; before: Partial<Settings>; after: Partial<Settings> };
  store: UpdateStoresStepInput;
  removedRateIds: string[];
  newRates: CreateTaxRateDTO[];
  optionPrices: SetShippingOptionsPricesStepInput;
}

const storeSettingsStep = createStep(
  "store-settings",
  async (own: SettingsPlan["own"], { container }) => {
    await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(own.group, own.after);
    return new StepResponse(undefined, own);
  },
  async (own, { container }) => {
    if (own) await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(own.group, own.before);
  },
);

/**
 * The alert comes first, so that not even a crash changes the bank details unannounced. Prices come
 * last, because Medusa's step does not remember their rules for its undo.
 */
export const saveSettingsWorkflow = createWorkflow("save-settings", (plan: SettingsPlan) => {
  queueOwnerAlertsStep(plan.news);
  storeSettingsStep(plan.own);
  updateStoresStep(plan.store);
  deleteTaxRatesStep(plan.removedRateIds);
  createTaxRatesStep(plan.newRates);
  setShippingOptionsPricesStep(plan.optionPrices);
  return new WorkflowResponse(undefined);
});
