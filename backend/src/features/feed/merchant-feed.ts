import { type FeedSource, merchantFeed } from "@lbl/domain/feed/feed";
import { isGoogleCategory } from "@lbl/domain/feed/google-categories";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readCatalog } from "../catalog/catalog-view";
import { readShop } from "../content/shop";

/** Products are in the order of their ids, so that the feed changes only when the catalogue does. */
export async function readFeedSource(container: MedusaContainer): Promise<FeedSource> {
  const [shop, { entries }, categories] = await Promise.all([
    readShop(container),
    readCatalog(container),
    container.resolve(Modules.PRODUCT).listProductCategories({}, { select: ["id", "metadata"] }),
  ]);
  return {
    shop,
    products: entries
      .flatMap(({ forShoppers }) => forShoppers ?? [])
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
    googleCategories: new Map(
      categories.flatMap(({ id, metadata }) => {
        // Medusa's own form saves digits as a number.
        const stored = metadata?.google_category;
        const google = typeof stored === "number" ? String(stored) : stored;
        return isGoogleCategory(google) ? [[id, google]] : [];
      }),
    ),
  };
}

export async function readMerchantFeed(container: MedusaContainer): Promise<string> {
  return merchantFeed(await readFeedSource(container));
}
