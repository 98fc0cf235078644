import { ProductStatus } from "@medusajs/framework/utils";
import { createWorkflow, transform, WorkflowResponse } from "@medusajs/framework/workflows-sdk";
import { updateProductsStep } from "@medusajs/medusa/core-flows";
import { saveListingStep } from "./listing-step";

/** The product becomes a draft for Medusa's own routes, and gives up its handle for a successor. */
export const archiveProductWorkflow = createWorkflow("archive-product", (input: { id: string }) => {
  const changes = transform({ input }, ({ input: { id } }) => ({
    products: [
      { id, status: ProductStatus.DRAFT, handle: id.toLowerCase().replace("prod_", "archived-") },
    ],
    listing: { product_id: id, archived_at: new Date() },
  }));
  updateProductsStep({ products: changes.products });
  saveListingStep(changes.listing);
  return new WorkflowResponse(input.id);
});
