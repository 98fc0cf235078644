import { createFileRoute } from "@tanstack/react-router";
import { PolicyPage } from "../features/policies/policy-page.tsx";
import { policiesQuery } from "../features/policies/queries.ts";
import { pageHead } from "../features/seo/page-head.ts";

const title = "Return Policy";

export const Route = createFileRoute("/return-policy")({
  loader: ({ context }) => context.queryClient.query(policiesQuery),
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title,
      description: "What you can return, how to do it, and your rights by law.",
      path: "/return-policy",
    }),
  component: () => <PolicyPage name="returns" title={title} />,
});
