import { parseReference } from "@lbl/domain/values/reference";
import { type Request, Router } from "express";

const TODAY = "/app/today";
const ORDERS = "/app/shop-orders";
const PRODUCTS = "/app/shop-products";

/** Where each of the owner's short addresses leads. One without a page of its own leads to Today. */
const PAGES: Record<string, string> = {
  "/app": TODAY,
  "/admin": TODAY,
  "/admin/home": TODAY,
  "/admin/dashboard": TODAY,
  "/admin/orders": ORDERS,
  "/admin/whatsapp": "/app/whatsapp",
  "/admin/products": PRODUCTS,
  "/admin/featured-products": PRODUCTS,
  "/admin/categories": "/app/shop-categories",
  "/admin/product-categories": "/app/product-categories",
  "/admin/product-variants": "/app/product-variants",
  "/admin/custom-prints": "/app/custom-prints",
  "/admin/print-queue": "/app/print-queue",
  "/admin/featured": "/app/featured-models",
  "/admin/merchant-feed": "/app/merchant-feed",
};

function orderPage(id: string): string {
  const pages = id.startsWith("order_") ? "/app/orders" : ORDERS;
  return `${pages}/${parseReference(id) ?? encodeURIComponent(id)}`;
}

/** Several of these addresses are API routes too. Only a browser opening a page prefers HTML. */
const wantsPage = (req: Request): boolean => req.accepts("json", "html") === "html";

/** Leads a browser from `/admin/…` to its page in the dashboard, which then asks for the login. */
export function leadToDashboardPages(): Router {
  const router = Router();
  const lead = (path: string, page: (req: Request) => string): void => {
    router.get(path, (req, res, next) =>
      wantsPage(req) ? res.set("Cache-Control", "no-store").redirect(page(req)) : next(),
    );
  };
  for (const [path, page] of Object.entries(PAGES)) lead(path, () => page);
  lead("/admin/orders/:id", (req) => orderPage(String(req.params.id)));
  return router;
}
