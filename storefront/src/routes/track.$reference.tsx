import { parseReference } from "@lbl/domain/values/reference";
import { createFileRoute, notFound, redirect } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { OrderFailed, OrderNotFound } from "../features/order/order-missing.tsx";
import { trackingQuery } from "../features/order/queries.ts";
import { TrackingPage } from "../features/order/tracking-page.tsx";
import { privateHeaders, unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/track/$reference")({
  validateSearch: (search): { key?: string } => ({ key: textParam(search.key) }),
  loaderDeps: ({ search: { key } }) => ({ key }),
  loader: async ({ context, params, deps: { key } }) => {
    const reference = parseReference(params.reference);
    if (!reference) throw notFound();
    if (reference !== params.reference) {
      throw redirect({ to: "/track/$reference", params: { reference }, search: { key } });
    }
    if (!(await context.queryClient.query(trackingQuery(reference, key)))) throw notFound();
  },
  headers: privateHeaders,
  head: ({ match }) => unlistedHead(match.context.shop, "Order Tracking"),
  component: Page,
  notFoundComponent: OrderNotFound,
  errorComponent: OrderFailed,
});

function Page(): ReactNode {
  return <TrackingPage reference={Route.useParams().reference} orderKey={Route.useSearch().key} />;
}
