import { offersOf, optionName } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import type { Shop } from "../content/shop.ts";
import { shownPictures } from "./listing.ts";

/** Google's least, in pixels each way, from 31 January 2027. */
const SMALLEST_PICTURE = 500;

export interface Fault {
  reason: string;
  /** Google is sure to refuse it, so the feed leaves it out. */
  left_out: boolean;
}

/** Google takes every format that the shop serves, but AVIF. */
export function feedPictures(shop: Shop, product: Product): string[] {
  return shownPictures(shop, product).filter((url) => !/\.avif$/i.test(url));
}

const hasLetters = (text: string): boolean => /\p{Lu}{4}/u.test(text);

/** `shorterSide` is that of the first picture, when it is known. */
export function feedFaults(shop: Shop, product: Product, shorterSide?: number): Fault[] {
  const { title, description } = product;
  const refusals = [
    feedPictures(shop, product).length === 0 && "It has no picture that Google can use.",
    ...offersOf(product).map(
      (offer) => offer.price === 0 && `${optionName(offer) || "It"} has a price of zero.`,
    ),
  ];
  const doubts = [
    shorterSide !== undefined &&
      shorterSide < SMALLEST_PICTURE &&
      `Its first picture is under ${SMALLEST_PICTURE} × ${SMALLEST_PICTURE} pixels.`,
    hasLetters(title) && title === title.toUpperCase() && "Its name is all in capitals.",
    /https?:\/\/|\bwww\./i.test(description) && "Its description holds a link.",
  ];
  return [
    ...refusals.flatMap((reason) => (reason ? [{ reason, left_out: true }] : [])),
    ...doubts.flatMap((reason) => (reason ? [{ reason, left_out: false }] : [])),
  ];
}
