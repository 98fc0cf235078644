import { createFileRoute } from "@tanstack/react-router";
import { PolicyPage } from "../features/policies/policy-page.tsx";
import { policiesQuery } from "../features/policies/queries.ts";
import { pageHead } from "../features/seo/page-head.ts";

const title = "Terms and Conditions";

export const Route = createFileRoute("/terms-and-conditions")({
  loader: ({ context }) => context.queryClient.query(policiesQuery),
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title,
      description: "The terms on which we take orders, payment and custom work.",
      path: "/terms-and-conditions",
    }),
  component: () => <PolicyPage name="terms" title={title} />,
});
