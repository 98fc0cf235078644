import { singleOffer } from "@lbl/domain/catalog/offer";
import { ownPictureName } from "@lbl/domain/catalog/picture-path";
import { feedFaults, feedPictures } from "@lbl/domain/feed/faults";
import { feedOffers } from "@lbl/domain/feed/feed";
import { listingOf } from "@lbl/domain/feed/listing";
import type { FeedReport } from "@lbl/domain/feed/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { publicUrl } from "../../runtime/environment";
import { readCatalog } from "../catalog/catalog-view";
import { readFeedSource } from "./merchant-feed";

/** By file name. A stored picture never changes. */
const shorterSides = new Map<string, number>();

/** Undefined when the picture cannot be read just now. */
async function shorterSide(container: MedusaContainer, name: string): Promise<number | undefined> {
  if (!shorterSides.has(name)) {
    const { default: sharp } = await import("sharp");
    const size = await container
      .resolve(Modules.FILE)
      .getAsBuffer(name)
      .then((bytes) => sharp(bytes).metadata())
      .catch(() => null);
    if (size) shorterSides.set(name, Math.min(size.width, size.height));
  }
  return shorterSides.get(name);
}

export async function readFeedReport(container: MedusaContainer): Promise<FeedReport> {
  const { shop, products, googleCategories } = await readFeedSource(container);
  const problems: FeedReport["problems"] = [];
  for (const product of products) {
    const name = ownPictureName(feedPictures(shop, product)[0], shop.public_url);
    const faults = feedFaults(shop, product, name ? await shorterSide(container, name) : undefined);
    if (faults.length > 0) problems.push({ id: product.id, title: product.title, faults });
  }
  const inStock = products.filter((one) => listingOf(shop, one, singleOffer(one)).available).length;
  return {
    url: publicUrl("/merchant-feed.xml"),
    products: products.length,
    in_stock: inStock,
    out_of_stock: products.length - inStock,
    items: products.flatMap((product) => feedOffers(shop, product)).length,
    categories: (await readCatalog(container)).categories.map(({ id, name }) => ({
      id,
      name,
      google_category: googleCategories.get(id) ?? null,
    })),
    problems: problems.reverse(),
  };
}
