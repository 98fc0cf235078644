import { INVOICES, OWNER_BOOKS } from "./books.ts";
import { CUSTOM_PRINTS, OWNER_CUSTOM_PRINTS } from "./custom-prints.ts";
import { OWNER_CATALOGUE, OWNER_GALLERY } from "./owner-catalog.ts";
import { OWNER_COURIER, OWNER_MONEY, OWNER_ORDERS } from "./owner-orders.ts";
import { OWNER_MESSAGES, OWNER_SHOP } from "./owner-shop.ts";
import { OWNER_QUOTES, QUOTES } from "./quotes.ts";
import type { Route, Routes } from "./route.ts";
import { BUYING, CATALOGUE, HOOKS, SHOP, TRACKING } from "./store.ts";

const SECTIONS: Record<string, Routes> = {
  Shop: SHOP,
  Catalogue: { ...CATALOGUE, ...CUSTOM_PRINTS },
  Buying: BUYING,
  Tracking: { ...TRACKING, ...INVOICES },
  Quotes: QUOTES,
  "Owner: catalogue": OWNER_CATALOGUE,
  "Owner: custom prints": OWNER_CUSTOM_PRINTS,
  "Owner: quotes": OWNER_QUOTES,
  "Owner: gallery": OWNER_GALLERY,
  "Owner: orders": OWNER_ORDERS,
  "Owner: money": OWNER_MONEY,
  "Owner: books": OWNER_BOOKS,
  "Owner: courier": OWNER_COURIER,
  "Owner: messages": OWNER_MESSAGES,
  "Owner: shop": OWNER_SHOP,
  "From other services": HOOKS,
};

export interface ListedRoute extends Route {
  name: string;
  method: string;
  path: string;
  section: string;
}

/** Every route that the shop adds to Medusa's. */
export const ROUTES: ListedRoute[] = Object.entries(SECTIONS).flatMap(([section, routes]) =>
  Object.entries(routes).map(([name, route]) => {
    const [method = "", path = ""] = name.split(" ");
    return { ...route, name, method, path, section };
  }),
);
