import { measuresOf, type Offer, offersOf, startingColor } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import type { Shop } from "../content/shop.ts";
import { parseWeight, smallestBox } from "../delivery/boxes.ts";
import { shippingCharge } from "../delivery/free-shipping.ts";
import { formatDateTime } from "../values/calendar.ts";
import { plainAmount } from "../values/rand.ts";
import { feedPictures } from "./faults.ts";
import type { GoogleCategory } from "./google-categories.ts";
import { listingOf } from "./listing.ts";
import { clip, element, parent } from "./xml.ts";

/** Google's limits, in characters. */
const LONGEST = { title: 150, description: 5000, brand: 70, material: 200, size: 100 };
const MOST_EXTRA_PICTURES = 10;

/** The top of the shop's own path of types. Google's taxonomy has no such category. */
const TRADE = "3D Printing & Rapid Prototyping";

export interface FeedSource {
  shop: Shop;
  /** Published ones only. */
  products: Product[];
  /** By the id of the shop's own category. */
  googleCategories: Map<string, GoogleCategory>;
}

const zar = (rand: number): string => `${plainAmount(rand)} ZAR`;

/** The offers of a product that Google can take: it needs a picture and a price. */
export function feedOffers(shop: Shop, product: Product): Offer[] {
  if (feedPictures(shop, product).length === 0) return [];
  return offersOf(product).filter(({ price }) => price > 0);
}

/** Google asks for delivery to the door, and not to a locker. */
function shipping(shop: Shop, product: Product, offer: Offer, price: number): string {
  const door = shop.delivery_methods.find(({ id }) => id === "locker-to-door");
  if (!door || !smallestBox([{ ...measuresOf(product, offer), units: offer.unit_count }]))
    return "";
  const charge = shippingCharge(door.price, price, shop.free_shipping_from);
  const parts = [
    element("g:country", "ZA"),
    element("g:service", door.title),
    element("g:price", zar(charge)),
  ];
  return `<g:shipping>${parts.join("")}</g:shipping>`;
}

/** With its dates, Google ends the sale on time, though it fetches the feed only daily. */
function sale({ sale_period }: Product, price: number): string {
  const times =
    sale_period &&
    [sale_period.from, sale_period.to].map(
      (time) => `${formatDateTime(time).replace(" ", "T")}+0200`,
    );
  return (
    element("g:sale_price", zar(price)) + element("g:sale_price_effective_date", times?.join("/"))
  );
}

function item({ shop, googleCategories }: FeedSource, product: Product, offer: Offer): string {
  const listing = listingOf(shop, product, offer);
  const [picture, ...extras] = feedPictures(shop, product);
  const kilograms = parseWeight(measuresOf(product, offer).weight);
  const [googleCategory] = product.categories.flatMap(({ id }) => googleCategories.get(id) ?? []);
  const leadDays = offer.size.stock === null ? product.lead_days : null;
  return parent("item", [
    element("g:id", listing.id),
    element("g:item_group_id", listing.group?.id),
    element("g:size", listing.group && clip(listing.group.size, LONGEST.size)),
    element("title", clip(listing.title, LONGEST.title)),
    element("description", clip(listing.description, LONGEST.description)),
    element("link", listing.link),
    element("g:image_link", picture),
    ...extras.slice(0, MOST_EXTRA_PICTURES).map((url) => element("g:additional_image_link", url)),
    element("g:availability", listing.available ? "in_stock" : "out_of_stock"),
    element("g:price", zar(listing.regular_price ?? listing.price)),
    listing.regular_price ? sale(product, listing.price) : "",
    element("g:condition", "new"),
    element("g:brand", clip(shop.name, LONGEST.brand)),
    element("g:identifier_exists", "no"),
    element("g:product_type", `${TRADE} > ${product.categories[0]?.name ?? "3D Printed Products"}`),
    element("g:google_product_category", googleCategory),
    element(
      "g:color",
      startingColor(product, offer.size, shop.colors_out) ?? product.default_color,
    ),
    element("g:material", clip(product.materials ?? "PLA Plastic", LONGEST.material)),
    element("g:age_group", "adult"),
    element("g:gender", "unisex"),
    kilograms ? element("g:shipping_weight", `${grams(kilograms * offer.unit_count)} g`) : "",
    shipping(shop, product, offer, listing.price),
    element("g:min_handling_time", leadDays),
    element("g:max_handling_time", leadDays),
  ]);
}

const grams = (kilograms: number): number => Math.max(1, Math.round(kilograms * 1000));

/** The whole catalogue as RSS 2.0 for Google Merchant Center. Each size and bundle is an item of its own. */
export function merchantFeed(source: FeedSource): string {
  const { shop, products } = source;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0">',
    "<channel>",
    element("title", shop.name),
    element("link", shop.public_url),
    element("description", `3D printed products from ${shop.name}`),
    ...products.flatMap((product) =>
      feedOffers(shop, product).map((offer) => item(source, product, offer)),
    ),
    "</channel>",
    "</rss>\n",
  ].join("\n");
}
