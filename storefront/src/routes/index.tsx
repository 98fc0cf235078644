import { createFileRoute } from "@tanstack/react-router";
import { categoriesQuery, productListQuery } from "../features/catalog/queries.ts";
import { HomePage } from "../features/home/home-page.tsx";
import { pageHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/")({
  loader: async ({ context: { queryClient } }) => {
    const loading = Promise.all([
      queryClient.query(productListQuery({})),
      queryClient.query(categoriesQuery),
    ]);
    // In the browser the hero shows at once, and the sections below report their own progress.
    if (import.meta.env.SSR) await loading;
    else loading.catch(() => undefined);
  },
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "3D Printing in Bloemfontein",
      description:
        "Professional 3D printing for prototypes, custom parts and small-batch production. Shop ready-made prints, or ask for a free quote.",
      path: "/",
    }),
  component: HomePage,
});
