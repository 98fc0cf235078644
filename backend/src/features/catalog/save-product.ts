import type { MedusaContainer } from "@medusajs/framework/types";
import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk";
import {
  createInventoryItemsStep,
  createInventoryLevelsStep,
  createPriceSetsStep,
  createProductsStep,
  createProductVariantsStep,
  createRemoteLinkStep,
  deleteProductVariantsStep,
  dismissRemoteLinkStep,
  updatePriceSetsStep,
  updateProductsStep,
  updateProductVariantsStep,
} from "@medusajs/medusa/core-flows";
import { announce } from "../../runtime/announcements";
import { findRepeat } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { saveListingStep } from "../../workflows/listing-step";
import { adjustStockStep } from "../../workflows/stock-steps";
import { planProductStep } from "./plan-product";
import { requestToSave, type SaveProductInput } from "./repeated-save";

/**
 * A removed bundle keeps its inventory items, as open orders hold reservations on them. Prices are
 * linked last, so a product that a crash cuts short has no price and is not for sale. All of that can
 * be done again. A difference in stock cannot, so it comes after, together with the request's record.
 */
export const saveProductWorkflow = createWorkflow("save-product", (input: SaveProductInput) => {
  const plan = planProductStep(input);
  createProductsStep(plan.newProducts);
  updateProductsStep({ products: plan.changedProducts });
  saveListingStep(plan.listing);
  createInventoryItemsStep(plan.newItems);
  createInventoryLevelsStep(plan.newLevels);
  deleteProductVariantsStep(plan.removedVariantIds);
  createProductVariantsStep(plan.newVariants);
  updateProductVariantsStep({ product_variants: plan.changedVariants });
  createPriceSetsStep(plan.newPriceSets);
  updatePriceSetsStep({ price_sets: plan.changedPriceSets });
  dismissRemoteLinkStep(plan.unlinks);
  createRemoteLinkStep(plan.links);
  adjustStockStep(plan.finish);
  return new WorkflowResponse(plan.id);
});

/** Gives the product's id. */
export async function saveProduct(
  container: MedusaContainer,
  input: SaveProductInput,
): Promise<string> {
  const id = await withShopLock(async () => {
    const repeated = await findRepeat(container, requestToSave(input));
    return repeated ?? (await saveProductWorkflow(container).run({ input })).result;
  });
  await announce(container, "catalog", [id]);
  return id;
}
