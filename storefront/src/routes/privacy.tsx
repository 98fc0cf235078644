import { createFileRoute } from "@tanstack/react-router";
import { PolicyPage } from "../features/policies/policy-page.tsx";
import { policiesQuery } from "../features/policies/queries.ts";
import { pageHead } from "../features/seo/page-head.ts";

const title = "Privacy Notice";

export const Route = createFileRoute("/privacy")({
  loader: ({ context }) => context.queryClient.query(policiesQuery),
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title,
      description: "What we collect about you, why, who sees it, and your rights under POPIA.",
      path: "/privacy",
    }),
  component: () => <PolicyPage name="privacy" title={title} />,
});
