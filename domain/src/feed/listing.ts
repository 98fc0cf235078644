import { isInStock, type Offer, optionName, productPath, titleWith } from "../catalog/offer.ts";
import { ownPictureName } from "../catalog/picture-path.ts";
import { priceWithAnswers, regularWithAnswers } from "../catalog/questions.ts";
import type { Product } from "../catalog/schemas.ts";
import type { Shop } from "../content/shop.ts";

/** What the merchant feed and a page's markup both say of an offer. Google compares the two. */
export interface Listing {
  id: string;
  title: string;
  description: string;
  link: string;
  /** The least that it can be bought for. */
  price: number;
  /** The same before a sale. Null when there is none. */
  regular_price: number | null;
  /** For a product in sizes: what its offers share, and what tells this one apart. */
  group?: { id: string; size: string };
  pictures: string[];
  /** Whether checkout would take it. */
  available: boolean;
}

/** The shop's pages show no picture from elsewhere. */
export function shownPictures(shop: Shop, { images }: Product): string[] {
  return images.map(({ url }) => url).filter((url) => ownPictureName(url, shop.public_url));
}

export function listingOf(shop: Shop, product: Product, offer: Offer): Listing {
  return {
    // Google keeps an item's history by its id.
    id: (offer.variant_id === product.variant_id ? product.old_id : undefined) ?? offer.variant_id,
    title: titleWith(product, optionName(offer)),
    description: product.description || `${product.title}, 3D printed by ${shop.name}.`,
    link: shop.public_url + productPath(product, offer),
    price: priceWithAnswers(offer, product.questions),
    regular_price: regularWithAnswers(offer, product.questions),
    group: product.sizes.length > 0 ? { id: product.id, size: optionName(offer) } : undefined,
    pictures: shownPictures(shop, product),
    available: !shop.pause_message && isInStock(product, offer, shop.colors_out),
  };
}
