import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Section } from "../../ui/section.tsx";
import { ProductCard } from "../catalog/product-card.tsx";
import { relatedQuery } from "../catalog/queries.ts";

/** The page does without them if they cannot be had. */
export function RelatedProducts({ id }: { id: string }): ReactNode {
  const { products = [] } = useQuery(relatedQuery(id)).data ?? {};
  if (products.length === 0) return null;
  return (
    <Section title="You may also like">
      <ul className="grid grid-cols-2 gap-x-3 gap-y-8 sm:gap-x-6 md:grid-cols-4">
        {products.map((product) => (
          <ProductCard key={product.id} product={product} size="tile" />
        ))}
      </ul>
    </Section>
  );
}
