import { INVOICES, OWNER_BOOKS } from "../books/routes.ts";
import { OWNER_CATALOGUE, OWNER_GALLERY } from "../catalog/routes.ts";
import { BUYING, CATALOGUE, HOOKS, SHOP, TRACKING } from "../checkout/routes.ts";
import { CUSTOM_PRINTS, OWNER_CUSTOM_PRINTS } from "../custom-print/routes.ts";
import { OWNER_MESSAGES, OWNER_SHOP } from "../messages/routes.ts";
import { OWNER_COURIER, OWNER_MONEY, OWNER_ORDERS } from "../order/routes.ts";
import type { Route, Routes } from "../platform/route.ts";
import { OWNER_QUOTES, QUOTES } from "../quote/routes.ts";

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
