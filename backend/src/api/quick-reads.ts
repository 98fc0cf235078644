import { container } from "@medusajs/framework";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { PUBLISHABLE_KEY_HEADER } from "@medusajs/framework/utils";
import { type RequestHandler, Router } from "express";
import { readShopIds } from "../medusa/shop-ids";
import { refuseUnstorableInput } from "./guards/storable-text";
import * as shop from "./shop.json/route";
import * as categories from "./store/catalog/categories/route";
import * as product from "./store/catalog/products/[id]/route";
import * as products from "./store/catalog/products/route";

type Handler = (req: MedusaRequest, res: MedusaResponse) => Promise<void>;

/** Another key, or a call from another origin, goes on to Medusa's own checks and CORS headers. */
const onlyWithShopKey: RequestHandler = async (req, _res, next) => {
  const { publishable_key } = await readShopIds(container);
  const isOwn = req.get(PUBLISHABLE_KEY_HEADER) === publishable_key && !req.headers.origin;
  next(isOwn && publishable_key ? undefined : "route");
};

function answerWith(handler: Handler): RequestHandler {
  return async (req, res) => {
    // These routes use nothing of Medusa's request but its container.
    const request = Object.assign(req, { scope: container }) as MedusaRequest;
    refuseUnstorableInput(request, res, () => undefined);
    await handler(request, res);
  };
}

/**
 * Runs the routes that every page needs ahead of Medusa's middleware. They answer from memory, and
 * its middleware and long list of routes would take longer than they do.
 */
export function quickReads(): Router {
  return Router()
    .get("/shop.json", answerWith(shop.GET))
    .get("/store/catalog/categories", onlyWithShopKey, answerWith(categories.GET))
    .get("/store/catalog/products", onlyWithShopKey, answerWith(products.GET))
    .get("/store/catalog/products/:id", onlyWithShopKey, answerWith(product.GET));
}
