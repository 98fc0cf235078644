import { type FeedSource, merchantFeed } from "@lbl/domain/feed/feed";
import { isGoogleCategory } from "@lbl/domain/feed/google-categories";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { readCatalog } from "../catalog/catalog-view";
import { readShop } from "../content/shop";

const GOOGLE_CATEGORIES = `
  select id, metadata->>'google_category' as google from product_category where deleted_at is null`;

/** Products are in the order of their ids, so that the feed changes only when the catalogue does. */
export async function readFeedSource(container: MedusaContainer): Promise<FeedSource> {
  const [shop, { entries }, categories] = await Promise.all([
    readShop(container),
    readCatalog(container),
    selectRows<{ id: string; google: string | null }>(container, GOOGLE_CATEGORIES),
  ]);
  return {
    shop,
    products: entries
      .flatMap(({ forShoppers }) => forShoppers ?? [])
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
    googleCategories: new Map(
      categories.flatMap(({ id, google }) => (isGoogleCategory(google) ? [[id, google]] : [])),
    ),
  };
}

export async function readMerchantFeed(container: MedusaContainer): Promise<string> {
  return merchantFeed(await readFeedSource(container));
}
