import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "../features/catalog/catalog-view";
import { forgetOldSearches } from "../features/catalog/missed-searches";
import { catchUpSales } from "../features/pricing/sale-prices";
import { announce } from "../runtime/announcements";

/** Catches what nothing announces, such as an import of Medusa's in the background. */
export default async function checkCatalog(container: MedusaContainer): Promise<void> {
  await announce(container, "catalog");
  await readCatalog(container);
  await catchUpSales(container);
  await forgetOldSearches(container);
}

export const config = { name: "check-catalog", schedule: "* * * * *" };
