import { isInStock, singleOffer, sizesOf, startingColor } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import { lineFor } from "@lbl/domain/checkout/basket";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { addToBasket } from "../basket/add-to-basket.tsx";

/** Adds one, in the colour that the product's page would open with. A size or a question leads there. */
export function QuickAdd({ product }: { product: Product }): ReactNode {
  const { colors_out } = useShop();
  const inStock = sizesOf(product).some((size) =>
    isInStock(product, singleOffer(product, size), colors_out),
  );
  const label = inStock ? "Add to Cart" : "Out of Stock";
  if (inStock && product.sizes.length + product.questions.length > 0) {
    return (
      <Link
        to="/products/$id"
        params={{ id: product.handle }}
        aria-label={`${label}: ${product.title}`}
        className="button button-plain button-small"
      >
        {label}
      </Link>
    );
  }
  return (
    <Button
      look="plain"
      small
      disabled={!inStock}
      aria-label={`${label}: ${product.title}`}
      onClick={() => {
        const offer = singleOffer(product);
        const color = startingColor(product, offer.size, colors_out);
        addToBasket(product, lineFor(product, offer, { quantity: 1, color }), colors_out);
      }}
    >
      {label}
    </Button>
  );
}
