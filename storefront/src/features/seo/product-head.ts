import { findOffer, productPath, singleOffer } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { Shop } from "@lbl/domain/content/shop";
import { listingOf } from "@lbl/domain/feed/listing";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import { SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { breadcrumbData, type Head, pageHead } from "./page-head.ts";

/** The markup holds the one offer that the page opens with, as Google compares the two. */
export function productHead(shop: Shop, product: Product, variantId: string | undefined): Head {
  const offer = findOffer(product, variantId) ?? singleOffer(product);
  const path = productPath(product);
  const { id, title, description, link, pictures, available } = listingOf(shop, product, offer);
  const markup = {
    "@type": "Product",
    name: title,
    description,
    sku: id,
    image: pictures,
    brand: { "@type": "Brand", name: shop.name },
    material: product.materials ?? undefined,
    offers: {
      "@type": "Offer",
      url: link,
      price: plainAmount(offer.price),
      priceCurrency: "ZAR",
      availability: `https://schema.org/${available ? "InStock" : "OutOfStock"}`,
      itemCondition: "https://schema.org/NewCondition",
    },
  };
  return pageHead(shop, {
    title: product.title,
    description: `${formatRand(offer.price)}. ${description}`,
    path,
    picture: pictures[0],
    structuredData: [markup, breadcrumbData(shop, [...SHOP_TRAIL, { name: product.title, path }])],
  });
}
