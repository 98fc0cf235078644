import type { MedusaContainer } from "@medusajs/framework/types";
import { readProducts } from "../../medusa/product-records";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";
import { archiveProductWorkflow } from "../../workflows/archive-product";
import { productNotFound } from "./catalog";

export async function archiveProduct(container: MedusaContainer, id: string): Promise<void> {
  const [record] = await readProducts(container, [id]);
  if (!record) throw productNotFound();
  await withShopLock(() => archiveProductWorkflow(container).run({ input: { id } }));
  await announce(container, "catalog", [id]);
}
