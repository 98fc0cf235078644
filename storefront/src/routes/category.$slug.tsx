import { queryString } from "@lbl/domain/api/calls";
import { createFileRoute, notFound, redirect } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { CategoryPage, UnknownCategory } from "../features/catalog/category-page.tsx";
import {
  categoriesQuery,
  categoryPath,
  categoryQuery,
  listChoiceIn,
  productListQuery,
} from "../features/catalog/queries.ts";
import { MOVED } from "../features/seo/moved.ts";
import { breadcrumbData, pageHead, unlistedHead } from "../features/seo/page-head.ts";
import { SHOP_TRAIL } from "../ui/breadcrumbs.tsx";

export const Route = createFileRoute("/category/$slug")({
  validateSearch: (search: Record<string, unknown>) => listChoiceIn(search),
  loaderDeps: ({ search }) => listChoiceIn(search),
  loader: async ({ context: { queryClient }, params, deps }) => {
    const { categories } = await queryClient.query(categoriesQuery);
    const { slug } = params;
    const category = categories.find(({ handle }) => handle === slug);
    if (!category) {
      const moved = slug === textParam(slug, 200) && (await queryClient.query(categoryQuery(slug)));
      if (!moved || moved.category.handle === slug) throw notFound();
      throw redirect({ ...MOVED, to: "/category/$slug", params: { slug: moved.category.handle } });
    }
    await queryClient.query(productListQuery({ ...deps, category: category.handle }));
    return category;
  },
  head: ({ match: { context, search }, loaderData: category }) => {
    if (!category) return unlistedHead(context.shop, "Category");
    const path = categoryPath(category);
    return pageHead(context.shop, {
      title: category.name,
      description: `${category.name}: 3D prints from our Bloemfontein workshop, shipped across South Africa.`,
      path: path + queryString({ page: search.page }),
      picture: category.image_url,
      structuredData: [
        breadcrumbData(context.shop, [...SHOP_TRAIL, { name: category.name, path }]),
      ],
    });
  },
  component: Page,
  notFoundComponent: Missing,
});

function Page(): ReactNode {
  return <CategoryPage category={Route.useLoaderData()} choice={Route.useSearch()} />;
}

function Missing(): ReactNode {
  return <UnknownCategory slug={Route.useParams().slug} />;
}
