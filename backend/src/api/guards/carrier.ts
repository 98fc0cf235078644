import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MiddlewareRoute } from "@medusajs/framework/http";
import type { CreateCartCreateLineItemDTO } from "@medusajs/framework/types";
import { priceItems } from "../../features/checkout/basket-lines";
import { draftItem } from "../../features/checkout/draft-lines";
import { itemOnLine } from "../../features/checkout/read-cart";
import { CARRIER } from "../../medusa/carrier";

function leaveOut(id: string, method: "GET" | "POST", matcher: string): MiddlewareRoute {
  const filter = (req: MedusaRequest, _res: unknown, next: () => void): void => {
    const asked: unknown = req.filterableFields.$and ?? [];
    req.filterableFields.$and = [asked, { id: { $ne: id } }].flat();
    next();
  };
  return { matcher, methods: [method], middlewares: [filter] };
}

function noSuchProduct(): never {
  throw new ShopError("not_found", "This product does not exist.");
}

/** Keeps the custom prints' carrier out of Medusa's own lists, and safe from its product form. */
export const hideCarrier: MiddlewareRoute[] = [
  leaveOut(CARRIER.product_id, "GET", "/store/products"),
  leaveOut(CARRIER.product_id, "GET", "/admin/products"),
  leaveOut(CARRIER.product_id, "POST", "/admin/products/export"),
  leaveOut(CARRIER.variant_id, "GET", "/admin/product-variants"),
  { matcher: `/admin/products/${CARRIER.product_id}`, middlewares: [noSuchProduct] },
];

type NewLine = Partial<CreateCartCreateLineItemDTO>;

/** Medusa's validators have dropped any price in the request. This one is the owner's. */
async function setPrintPrices(
  req: MedusaRequest<NewLine & { items?: NewLine[] }>,
  _res: unknown,
  next: () => void,
): Promise<void> {
  for (const line of req.validatedBody.items ?? [req.validatedBody]) {
    if (line.variant_id !== CARRIER.variant_id) continue;
    const item = { ...itemOnLine(line.variant_id, line.metadata, "metadata"), quantity: 1 };
    // An upload's set-up fee follows it, and is added once all the lines are there.
    for (const priced of (await priceItems(req.scope, [item])).slice(0, 1)) {
      const { title, product_title, thumbnail, unit_price, is_tax_inclusive, metadata } =
        draftItem(priced);
      Object.assign(line, {
        title,
        product_title,
        thumbnail,
        unit_price,
        is_tax_inclusive,
        metadata,
      });
    }
  }
  next();
}

/** Lets Medusa's cart routes add a custom print or an upload. Placing the order compares its price again. */
export const priceCarrierLines = ["/store/carts", "/store/carts/:id/line-items"].map(
  (matcher): MiddlewareRoute => ({ matcher, methods: ["POST"], middlewares: [setPrintPrices] }),
);
