import { parseReference } from "@lbl/domain/values/reference";
import { createFileRoute, redirect } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { LookUpPage } from "../features/order/look-up-page.tsx";
import { pageHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/track/")({
  validateSearch: (search): { ref?: string } => ({ ref: textParam(search.ref) }),
  beforeLoad: ({ search }) => {
    const reference = parseReference(search.ref ?? "");
    if (reference) throw redirect({ to: "/track/$reference", params: { reference } });
  },
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "Track an order",
      description: "Enter your order reference to see where your order is.",
      path: "/track",
    }),
  component: Page,
});

function Page(): ReactNode {
  return <LookUpPage unread={Route.useSearch().ref} />;
}
