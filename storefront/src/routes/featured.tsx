import { type Platform, PLATFORMS } from "@lbl/domain/gallery/platforms";
import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { GalleryPage } from "../features/gallery/gallery-page.tsx";
import { galleryQuery, newShuffle } from "../features/gallery/queries.ts";
import { pageHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/featured")({
  validateSearch: (search): { platform?: Platform } => ({
    platform: PLATFORMS.find((name) => name === search.platform),
  }),
  loader: async ({ context: { queryClient } }) => {
    // The server sends the models with the page. A browser shows skeletons while it fetches them.
    if (import.meta.env.SSR) await queryClient.query(galleryQuery);
    else void queryClient.prefetchQuery(galleryQuery);
    return { shuffle: newShuffle() };
  },
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "Featured 3D Prints",
      description: "Designs that we like from Thingiverse and Printables. Ask for a free quote.",
      path: "/featured",
    }),
  component: FeaturedPage,
});

function FeaturedPage(): ReactNode {
  return (
    <GalleryPage platform={Route.useSearch().platform} shuffle={Route.useLoaderData().shuffle} />
  );
}
