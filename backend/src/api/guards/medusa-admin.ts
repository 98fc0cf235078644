import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { catchUpSales } from "../../features/pricing/sale-prices";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";
import { routeMatcher } from "./route-pattern";

const writesTo = (...resources: string[]) =>
  routeMatcher(resources.flatMap((name) => [`WRITE /admin/${name}`, `WRITE /admin/${name}/**`]));

const isExport = routeMatcher(["POST /admin/*/export"]);
const isOurs = writesTo("shop");
const isWrite = routeMatcher(["WRITE /admin/**"]);
const invites = routeMatcher(["POST /admin/invites", "POST /admin/invites/**"]);
const changesProducts = writesTo("products", "product-categories");
const movesStock = writesTo("inventory-items");
const changesAnOrder = writesTo(
  ...["orders", "order-edits", "order-changes", "draft-orders", "returns", "claims", "exchanges"],
  ...["payments", "payment-collections", "fulfillments", "reservations"],
);

/** When the route answers, even if its caller has gone. `close` would then come before the write. */
function onAnswer(res: MedusaResponse, listener: () => void): void {
  const end = res.end.bind(res);
  // Safe: the arguments of each overload are passed on as they are.
  res.end = ((...args: Parameters<typeof end>) => {
    listener();
    return end(...args);
  }) as typeof res.end;
}

/**
 * Medusa's own order routes would go round the receipts and reservations, and show "refunded" when
 * no money has moved, so they are closed. Its other writes stay, and the shop is told of them.
 */
export async function guardMedusaAdmin(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (!isWrite(req) || isOurs(req) || isExport(req)) return next();
  if (changesAnOrder(req)) {
    throw new ShopError(
      "not_allowed",
      "Change orders and their payments on the shop's Orders page, /app/shop-orders.",
    );
  }
  if (invites(req)) {
    throw new ShopError(
      "not_allowed",
      "This shop takes no sign-ups, so nobody could accept an invitation.",
    );
  }
  onAnswer(res, () => {
    void announce(req.scope, "catalog");
    void announce(req.scope, "settings");
    if (changesProducts(req)) void catchUpSales(req.scope);
  });
  if (!movesStock(req)) return next();
  await withShopLock(async () => {
    if (res.closed) return;
    await new Promise<void>((resolve) => {
      onAnswer(res, resolve);
      // An answer that fails half-way is never ended.
      res.once("close", () => res.headersSent && resolve());
      next();
    });
  });
}
