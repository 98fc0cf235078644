import type { CreateProductDTO, LinkDefinition, UpsertProductDTO } from "@medusajs/framework/types";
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
import { type ListingChange, saveListingStep } from "./listing-step";
import { adjustStockStep, type StockChange } from "./stock-steps";

export interface VariantFields {
  id: string;
  product_id: string;
  title: string;
  variant_rank: number;
  manage_inventory: boolean;
  allow_backorder: boolean;
}

export interface PriceSet {
  id: string;
  prices: { amount: number; currency_code: string }[];
}

/** Every write that a change makes, with all ids chosen. */
export interface ProductPlan {
  id: string;
  newProducts: CreateProductDTO[];
  changedProducts: UpsertProductDTO[];
  listing: ListingChange;
  newItems: { id: string; title: string }[];
  newLevels: { inventory_item_id: string; location_id: string; stocked_quantity: number }[];
  removedVariantIds: string[];
  newVariants: VariantFields[];
  changedVariants: VariantFields[];
  newPriceSets: PriceSet[];
  changedPriceSets: PriceSet[];
  unlinks: LinkDefinition[];
  links: LinkDefinition[];
  finish: StockChange;
}

/**
 * A removed bundle keeps its inventory items, as open orders hold reservations on them. Prices are
 * linked last, so a product that a crash cuts short has no price and is not for sale. All of that can
 * be done again. A difference in stock cannot, so it comes after, together with the request's record.
 */
export const saveProductWorkflow = createWorkflow("save-product", (plan: ProductPlan) => {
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
