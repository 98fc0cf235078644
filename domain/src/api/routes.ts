import { z } from "zod";
import { OWNER_ALERTS } from "../alert/routes.ts";
import { INVOICES, OWNER_BOOKS } from "../books/routes.ts";
import { CATALOGUE, OWNER_CATALOGUE, PICTURES } from "../catalog/routes.ts";
import { CHECKOUT } from "../checkout/routes.ts";
import { OWNER_WEBSITE, SHOP } from "../content/routes.ts";
import { OWNER_COUNTER } from "../counter/routes.ts";
import { CUSTOM_PRINTS, OWNER_CUSTOM_PRINTS } from "../custom-print/routes.ts";
import { OWNER_CUSTOMERS } from "../customer/routes.ts";
import { LOCKERS, OWNER_COURIER } from "../delivery/routes.ts";
import { OWNER_ERASURE } from "../erasure/routes.ts";
import { FEED, OWNER_FEED } from "../feed/routes.ts";
import { GALLERY, OWNER_GALLERY } from "../gallery/routes.ts";
import { INSTANT, OWNER_INSTANT } from "../instant/routes.ts";
import { OWNER_MESSAGES, OWNER_ORDER_CHAT, WHATSAPP_HOOKS } from "../messages/routes.ts";
import { OWNER_MONEY, PAYFAST_HOOK } from "../money/routes.ts";
import { OWNER_IMPORTS } from "../old-site/routes.ts";
import { OWNER_ORDERS } from "../order/routes.ts";
import type { Route, Routes } from "../platform/route.ts";
import { HEALTH, OWNER_EVENTS, OWNER_SHOP } from "../platform/routes.ts";
import { OWNER_PRICING } from "../pricing/routes.ts";
import { OWNER_QUOTATIONS, QUOTATIONS } from "../quotation/routes.ts";
import { OWNER_QUOTES, QUOTES } from "../quote/routes.ts";
import { OWNER_REPORTS } from "../report/routes.ts";
import { OWNER_REVIEWS, REVIEWS } from "../review/routes.ts";
import { OWNER_STATEMENTS } from "../statement/routes.ts";
import { OWNER_TODAY } from "../today/routes.ts";
import { TRACKING } from "../tracking/routes.ts";
import { OWNER_WORKSHOP } from "../workshop/routes.ts";
import type { OpenApi } from "./openapi.ts";

// Safe: the route answers with what `openApi` makes. The schema leaves the rest to the standard.
const document = z.looseObject({ openapi: z.string() }) as z.ZodType as z.ZodType<OpenApi>;

const DOCUMENT = {
  "GET /openapi.json": { summary: "This document", answer: document },
} satisfies Routes;

/** The headings of `/openapi.json`, which go by who calls a route and what for. */
const SECTIONS = {
  Shop: { ...SHOP, ...HEALTH, ...DOCUMENT, ...FEED, ...PICTURES },
  Catalogue: { ...CATALOGUE, ...REVIEWS, ...GALLERY, ...CUSTOM_PRINTS },
  Buying: { ...LOCKERS, ...CHECKOUT },
  Tracking: { ...TRACKING, ...INVOICES },
  Quotes: { ...QUOTES, ...QUOTATIONS, ...INSTANT },
  "Owner: catalogue": { ...OWNER_CATALOGUE, ...OWNER_PRICING, ...OWNER_REVIEWS, ...OWNER_FEED },
  "Owner: custom prints": OWNER_CUSTOM_PRINTS,
  "Owner: quotes": { ...OWNER_QUOTES, ...OWNER_QUOTATIONS, ...OWNER_INSTANT },
  "Owner: gallery": OWNER_GALLERY,
  "Owner: orders": {
    ...OWNER_ORDERS,
    ...OWNER_COUNTER,
    ...OWNER_CUSTOMERS,
    ...OWNER_ORDER_CHAT,
    ...OWNER_WORKSHOP,
    ...OWNER_EVENTS,
  },
  "Owner: money": OWNER_MONEY,
  "Owner: books": { ...OWNER_STATEMENTS, ...OWNER_BOOKS, ...OWNER_REPORTS, ...OWNER_ERASURE },
  "Owner: courier": OWNER_COURIER,
  "Owner: messages": { ...OWNER_MESSAGES, ...OWNER_ALERTS },
  "Owner: shop": { ...OWNER_TODAY, ...OWNER_SHOP, ...OWNER_WEBSITE, ...OWNER_IMPORTS },
  "From other services": { ...PAYFAST_HOOK, ...WHATSAPP_HOOKS },
};

type Section = (typeof SECTIONS)[keyof typeof SECTIONS];
type KeysOfEach<Union> = Union extends unknown ? keyof Union : never;

/** Such as `GET /store/tracking/:reference`. */
export type RouteName = KeysOfEach<Section>;

/** Each route with the types of its own schemas. */
export type RouteTable = { [Name in RouteName]: Extract<Section, Record<Name, unknown>>[Name] };

export interface ListedRoute extends Route {
  name: string;
  method: string;
  path: string;
  section: string;
}

/** Every route that the shop adds to Medusa's. */
export const ROUTES: ListedRoute[] = Object.entries<Routes>(SECTIONS).flatMap(([section, routes]) =>
  Object.entries(routes).map(([name, route]) => {
    const [method = "", path = ""] = name.split(" ");
    return { ...route, name, method, path, section };
  }),
);
