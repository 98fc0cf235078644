import type { MedusaContainer } from "@medusajs/framework/types";
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { createRemoteLinkStep } from "@medusajs/medusa/core-flows";
import { readShopIds } from "../../medusa/shop-ids";
import { CARRIER } from "../../modules/custom-print/carrier";
import { announce } from "../../runtime/announcements";
import { selectRows } from "../../runtime/database";
import { withShopLock } from "../../runtime/shop-lock";
import { shopLinks } from "./plan-product";

const notIn = (table: string): string => `
  select id from product where deleted_at is null and id <> '${CARRIER.product_id}'
  and not exists (select from ${table} where product_id = product.id and deleted_at is null)`;

const findGapsStep = createStep("find-gaps", async (_: void, { container }) => {
  const ids = await readShopIds(container);
  const [noChannel, noProfile] = await Promise.all([
    selectRows<{ id: string }>(container, notIn("product_sales_channel")),
    selectRows<{ id: string }>(container, notIn("product_shipping_profile")),
  ]);
  return new StepResponse([
    ...noChannel.map(({ id }) => shopLinks(id, ids)[0]),
    ...noProfile.map(({ id }) => shopLinks(id, ids)[1]),
  ]);
});

/** Links products that were made in Medusa's own form, API or import, so that they can be bought. */
export const adoptProductsWorkflow = createWorkflow("adopt-products", () => {
  return new WorkflowResponse(createRemoteLinkStep(findGapsStep()));
});

export async function adoptProducts(container: MedusaContainer): Promise<void> {
  await withShopLock(() => adoptProductsWorkflow(container).run());
  await announce(container, "catalog");
}
