import type { MedusaContainer } from "@medusajs/framework/types";
import { setUpPushKeys } from "../features/alert/keys";
import { readCatalog } from "../features/catalog/catalog-view";
import { mirrorPendingOrders } from "../features/order/mirror-order";
import { catchUpReports } from "../features/report/catch-up-reports";
import { isDemo } from "../runtime/environment";
import { abandonCrashedPlacements } from "../workflows/abandon-placement";
import { setUpDashboardLayouts } from "./dashboard-layouts";
import { setUpOwner } from "./owner";
import { makeSampleBusiness } from "./sample-business/make-business";
import { seedSampleGallery } from "./sample-gallery";
import { seedSamples } from "./samples";
import { setUpShipping } from "./shipping";
import { setUpStore } from "./store";
import { upgradeOrders } from "./upgrade-orders";

/** Runs at every start, before the first request: makes what is missing and repairs what a crash left. */
export async function prepareShop(container: MedusaContainer): Promise<void> {
  await setUpStore(container);
  await setUpShipping(container);
  await setUpOwner(container);
  await setUpPushKeys(container);
  await setUpDashboardLayouts(container);
  if (isDemo()) {
    await seedSamples(container);
    await seedSampleGallery(container);
  }
  await upgradeOrders(container);
  await abandonCrashedPlacements(container);
  await mirrorPendingOrders(container);
  await catchUpReports(container);
  await makeSampleBusiness(container);
  await readCatalog(container);
}
