import { createFileRoute } from "@tanstack/react-router";
import { openApiQuery } from "../features/api-reference/queries.ts";
import { ReferencePage } from "../features/api-reference/reference-page.tsx";
import { unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/api-reference")({
  loader: async ({ context: { queryClient } }) => {
    await queryClient.query(openApiQuery);
  },
  head: ({ match }) => unlistedHead(match.context.shop, "API reference"),
  component: ReferencePage,
});
