import { queryString } from "@lbl/domain/api/calls";
import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { BasketSection } from "../features/basket/basket-section.tsx";
import { CategoryTabs } from "../features/catalog/category-tabs.tsx";
import { ProductList } from "../features/catalog/product-list.tsx";
import {
  categoriesQuery,
  type ListChoice,
  listChoiceIn,
  productListQuery,
} from "../features/catalog/queries.ts";
import { SearchBox } from "../features/catalog/search-box.tsx";
import { pageHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/products/")({
  validateSearch: (search): ListChoice => ({
    ...listChoiceIn(search),
    category: textParam(search.category, 200),
  }),
  loaderDeps: ({ search }) => ({ ...listChoiceIn(search), category: search.category }),
  loader: async ({ context: { queryClient }, deps }) => {
    await Promise.all([
      queryClient.query(productListQuery(deps)),
      queryClient.query(categoriesQuery),
    ]);
  },
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "Products",
      description:
        "3D prints from our Bloemfontein workshop, in your choice of colour, shipped across South Africa.",
      path: `/products${queryString({ page: match.search.page })}`,
    }),
  component: ProductsPage,
});

function ProductsPage(): ReactNode {
  const choice = Route.useSearch();
  return (
    <div className="wrap pt-8 sm:pt-12">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <h1 className="text-title">Our Products</h1>
        <SearchBox q={choice.q} category={choice.category} />
      </div>
      <CategoryTabs {...choice} />
      <ProductList {...choice} />
      <BasketSection />
    </div>
  );
}
