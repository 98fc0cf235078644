import { isInStock, singleOffer, startingColor } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { addToBasket } from "../basket/add-to-basket.tsx";

/** Adds one, in the colour that the product's page would open with. */
export function QuickAdd({ product }: { product: Product }): ReactNode {
  const { colors_out } = useShop();
  const offer = singleOffer(product);
  const inStock = isInStock(product, offer, colors_out);
  const label = inStock ? "Add to Cart" : "Out of Stock";
  return (
    <Button
      look="plain"
      small
      disabled={!inStock}
      aria-label={`${label}: ${product.title}`}
      onClick={() => {
        addToBasket(product, offer, { quantity: 1, color: startingColor(product, colors_out) });
      }}
    >
      {label}
    </Button>
  );
}
