import { ShopError } from "@lbl/domain/values/shop-error";
import type { RequestHandler } from "express";
import { routeMatcher } from "./route-pattern";

/** Needs a login, or is the dashboard itself. */
const isOwners = routeMatcher(["* /admin", "* /admin/**", "* /app", "* /app/**"]);

/**
 * Everything that answers without a login. Any other route of Medusa's is closed, including those
 * that a later version adds: some hand out an address or start a return on an order's id alone.
 */
export const OPEN_ROUTES = [
  "GET /health",
  "GET /shop.json",
  "GET /openapi.json",
  "GET /merchant-feed.xml",
  "GET /media/*",
  "GET /invoices/*/*",
  "* /practice/**",
  "POST /hooks/payfast",
  "GET /hooks/whatsapp",
  "POST /hooks/whatsapp",

  "GET /store/catalog/**",
  "GET /store/custom-prints/*",
  "GET /store/gallery",
  "GET /store/gallery/events",
  "GET /store/lockers",
  "GET /store/policies",
  "POST /store/checkouts",
  "POST /store/checkouts/preview",
  "POST /store/checkouts/*/place",
  "POST /store/checkouts/*/withdraw",
  "* /store/tracking/**",
  "POST /store/order-links",
  "GET /store/estimator",
  "POST /store/uploads",
  "GET /store/uploads/*/estimate",
  "POST /store/parts/price",
  "GET /files/*",
  "GET /files/*/picture",
  "GET /files/*/mesh",
  "POST /store/quotes",
  "GET /store/quotations/*",
  ...["accept", "decline", "change"].map((answer) => `POST /store/quotations/*/${answer}`),
  "GET /quotations/*/*",

  ...["products", "product-variants", "product-categories", "product-tags", "product-types"]
    .concat("product-options", "collections", "regions", "currencies")
    .flatMap((name) => [`GET /store/${name}`, `GET /store/${name}/*`]),
  "GET /store/payment-providers",
  "GET /store/shipping-options",
  "POST /store/shipping-options/*/calculate",
  "POST /store/carts",
  "* /store/carts/*",
  ...["line-items", "line-items/*", "promotions", "shipping-methods", "taxes", "complete"].map(
    (part) => `* /store/carts/*/${part}`,
  ),
  "POST /store/payment-collections",
  "POST /store/payment-collections/*/payment-sessions",

  "GET /auth/user/providers",
  "POST /auth/user/emailpass",
  "POST /auth/user/emailpass/reset-password",
  "POST /auth/user/emailpass/update",
  "POST /auth/token/refresh",
  "* /auth/session",
  "* /auth/mfa/**",
];

const isOpen = routeMatcher(OPEN_ROUTES);

export const closeOtherRoutes: RequestHandler = (req, _res, next) => {
  if (req.method === "OPTIONS" || isOpen(req) || isOwners(req)) return next();
  next(new ShopError("not_found", "This shop has no such route."));
};
