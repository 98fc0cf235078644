import { singleOffer, sizesOf } from "@lbl/domain/catalog/offer";
import { priceWithAnswers, regularWithAnswers } from "@lbl/domain/catalog/questions";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { ReactNode } from "react";
import { Price } from "../../ui/price.tsx";

/** Of one unit of its cheapest size. */
export function FromPrice({
  product,
  className,
}: {
  product: Product;
  className?: string;
}): ReactNode {
  const singles = sizesOf(product).map((size) => singleOffer(product, size));
  const cheapest = singles.reduce((least, one) => (one.price < least.price ? one : least));
  return (
    <span>
      {singles.some(({ price }) => price > cheapest.price) && (
        <span className="text-sm text-muted">From </span>
      )}
      <Price
        rand={priceWithAnswers(cheapest, product.questions)}
        was={regularWithAnswers(cheapest, product.questions)}
        className={className}
      />
    </span>
  );
}
