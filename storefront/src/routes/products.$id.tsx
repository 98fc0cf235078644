import { useSuspenseQuery } from "@tanstack/react-query";
import { createFileRoute, notFound, redirect } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { productQuery, relatedQuery } from "../features/catalog/queries.ts";
import { ProductFailed, ProductNotFound } from "../features/product/product-missing.tsx";
import { ProductPage } from "../features/product/product-page.tsx";
import { reviewsQuery } from "../features/review/queries.ts";
import { MOVED } from "../features/seo/moved.ts";
import { unlistedHead } from "../features/seo/page-head.ts";
import { productHead } from "../features/seo/product-head.ts";

export const Route = createFileRoute("/products/$id")({
  validateSearch: (search): { variant?: string } => ({ variant: textParam(search.variant) }),
  loader: async ({ context, params: { id } }) => {
    const found = id === textParam(id, 200) && (await context.queryClient.query(productQuery(id)));
    if (!found) throw notFound();
    const { product } = found;
    if (id !== product.id && id.toLowerCase() !== product.handle.toLowerCase())
      throw redirect({ ...MOVED, to: "/products/$id", params: { id: product.handle } });
    const { queryClient } = context;
    const [reviews] = await Promise.all([
      product.rating && queryClient.query(reviewsQuery(product.id)).catch(() => null),
      // In the browser they follow by themselves, and are not fetched for a page that is only preloaded.
      import.meta.env.SSR && queryClient.query(relatedQuery(product.id)).catch(() => null),
    ]);
    return { product, reviews: reviews?.reviews ?? [] };
  },
  head: ({ match: { context, search }, loaderData }) =>
    loaderData
      ? productHead(context.shop, loaderData, search.variant)
      : unlistedHead(context.shop, "Product"),
  component: Page,
  notFoundComponent: ProductNotFound,
  errorComponent: ProductFailed,
});

function Page(): ReactNode {
  const { data } = useSuspenseQuery(productQuery(Route.useParams().id));
  const { variant } = Route.useSearch();
  if (!data) return <ProductNotFound />;
  return (
    <ProductPage
      key={data.product.id}
      product={data.product}
      dispatch={data.dispatch}
      variant={variant}
    />
  );
}
