import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "../features/catalog/catalog-view";
import { announce } from "../runtime/announcements";

/** Catches what nothing announces: a price list that starts or ends, or an import in the background. */
export default async function checkCatalog(container: MedusaContainer): Promise<void> {
  await announce(container, "catalog");
  await readCatalog(container);
}

export const config = { name: "check-catalog", schedule: "* * * * *" };
