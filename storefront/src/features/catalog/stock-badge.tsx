import { isInStock, type Offer, onShelf, sellsFromShelf } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Badge } from "../../ui/badge.tsx";

/** The best that can be said of any of the offers. */
export function StockBadge({ product, offers }: { product: Product; offers: Offer[] }): ReactNode {
  const { colors_out } = useShop();
  const available = offers.filter((offer) => isInStock(product, offer, colors_out));
  const isStocked = ({ size, unit_count }: Offer): boolean =>
    size.stock !== null || (sellsFromShelf(product, size) && onShelf(size) >= unit_count);
  if (available.length === 0) return <Badge tone="bad">Out of Stock</Badge>;
  if (!available.some(isStocked)) return <Badge tone="warn">Made to order</Badge>;
  return <Badge tone="good">In Stock</Badge>;
}
