import type { MedusaContainer } from "@medusajs/framework/types";
import { ProductStatus } from "@medusajs/framework/utils";
import { createWorkflow, transform, WorkflowResponse } from "@medusajs/framework/workflows-sdk";
import { updateProductsStep } from "@medusajs/medusa/core-flows";
import { readProducts } from "../../medusa/product-records";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";
import { saveListingStep } from "../../workflows/listing-step";
import { productNotFound } from "./catalog";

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

export async function archiveProduct(container: MedusaContainer, id: string): Promise<void> {
  const [record] = await readProducts(container, [id]);
  if (!record) throw productNotFound();
  await withShopLock(() => archiveProductWorkflow(container).run({ input: { id } }));
  await announce(container, "catalog", [id]);
}
