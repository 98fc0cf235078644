import { isInStock, type Offer } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Badge } from "../../ui/badge.tsx";

export function StockBadge({ product, offer }: { product: Product; offer: Offer }): ReactNode {
  if (!isInStock(product, offer, useShop().colors_out))
    return <Badge tone="bad">Out of Stock</Badge>;
  if (product.stock === null) return <Badge tone="warn">Made to order</Badge>;
  return <Badge tone="good">In Stock</Badge>;
}
