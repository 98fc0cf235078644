import { findOffer, type Offer, productPath, singleOffer } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { Shop } from "@lbl/domain/content/shop";
import { listingOf } from "@lbl/domain/feed/listing";
import type { Review } from "@lbl/domain/review/schemas";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import { SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { breadcrumbData, type Head, pageHead } from "./page-head.ts";

function markupOf(shop: Shop, product: Product, offer: Offer): object {
  const { id, title, description, link, price, regular_price, group, pictures, available } =
    listingOf(shop, product, offer);
  return {
    "@type": "Product",
    name: title,
    description,
    sku: id,
    inProductGroupWithID: group?.id,
    size: group?.size,
    image: pictures,
    brand: { "@type": "Brand", name: shop.name },
    material: product.materials ?? undefined,
    offers: {
      "@type": "Offer",
      url: link,
      price: plainAmount(price),
      priceCurrency: "ZAR",
      ...(regular_price && {
        priceValidUntil: product.sale_period?.to,
        priceSpecification: {
          "@type": "UnitPriceSpecification",
          priceType: "https://schema.org/StrikethroughPrice",
          price: plainAmount(regular_price),
          priceCurrency: "ZAR",
        },
      }),
      availability: `https://schema.org/${available ? "InStock" : "OutOfStock"}`,
      itemCondition: "https://schema.org/NewCondition",
    },
  };
}

/** Google is shown no samples. */
function reviewMarkup({ rating }: Product, reviews: Review[]): object {
  if (!rating || rating.is_sample) return {};
  return {
    aggregateRating: {
      "@type": "AggregateRating",
      ratingValue: rating.average,
      reviewCount: rating.count,
    },
    review: reviews.map(({ name, stars, text, written_at }) => ({
      "@type": "Review",
      author: { "@type": "Person", name },
      reviewRating: { "@type": "Rating", ratingValue: stars },
      reviewBody: text || undefined,
      datePublished: written_at,
    })),
  };
}

function groupMarkup(shop: Shop, product: Product): object[] {
  if (product.sizes.length === 0) return [];
  const group = {
    "@type": "ProductGroup",
    name: product.title,
    productGroupID: product.id,
    url: shop.public_url + productPath(product),
    variesBy: ["https://schema.org/size"],
    hasVariant: product.sizes.map((size) => markupOf(shop, product, singleOffer(product, size))),
  };
  return [group];
}

/** The markup leads with the offer that the page opens with, as Google compares the two. */
export function productHead(
  shop: Shop,
  { product, reviews }: { product: Product; reviews: Review[] },
  variantId: string | undefined,
): Head {
  const offer = findOffer(product, variantId) ?? singleOffer(product);
  const path = productPath(product);
  const { description, price, pictures } = listingOf(shop, product, offer);
  return pageHead(shop, {
    title: product.title,
    description: `${formatRand(price)}. ${description}`,
    path,
    picture: pictures[0],
    structuredData: [
      { ...markupOf(shop, product, offer), ...reviewMarkup(product, reviews) },
      ...groupMarkup(shop, product),
      breadcrumbData(shop, [...SHOP_TRAIL, { name: product.title, path }]),
    ],
  });
}
