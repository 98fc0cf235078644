import type { Product } from "@lbl/domain/api/catalog";
import type { Shop } from "@lbl/domain/api/shop";
import { formatRand, plainAmount } from "@lbl/domain/money";
import { findOffer, isInStock, productPath, singleOffer } from "@lbl/domain/offer";
import { ownPictureName } from "@lbl/domain/picture-path";
import { SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { breadcrumbData, type Head, pageHead } from "./page-head.ts";

/** The markup holds the one offer that the page opens with, as Google compares the two. */
export function productHead(shop: Shop, product: Product, variantId: string | undefined): Head {
  const offer = findOffer(product, variantId) ?? singleOffer(product);
  const path = productPath(product);
  const pictures = product.images
    .map(({ url }) => url)
    .filter((url) => ownPictureName(url, shop.public_url));
  const description = product.description || `${product.title}, 3D printed by ${shop.name}.`;
  const inStock = isInStock(product, offer, shop.colors_out);
  const markup = {
    "@type": "Product",
    name: offer.is_bundle ? `${product.title} (${offer.title})` : product.title,
    description,
    sku: offer.variant_id,
    image: pictures,
    brand: { "@type": "Brand", name: shop.name },
    material: product.materials ?? undefined,
    offers: {
      "@type": "Offer",
      url: shop.public_url + productPath(product, offer),
      price: plainAmount(offer.price),
      priceCurrency: "ZAR",
      availability: `https://schema.org/${inStock ? "InStock" : "OutOfStock"}`,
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
