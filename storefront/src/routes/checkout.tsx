import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { shopQuery } from "../api/store.ts";
import { textParam } from "../browser/search-params.ts";
import { CheckoutPage } from "../features/checkout/checkout-page.tsx";
import { type Step, STEPS } from "../features/checkout/steps.ts";
import { privateHeaders, unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/checkout")({
  validateSearch: (search): { step?: Step; ref?: string; key?: string } => ({
    step: STEPS.find((step) => step === search.step),
    ref: textParam(search.ref),
    key: textParam(search.key),
  }),
  loader: ({ context }) => {
    // Delivery prices may have changed since the visit began. Review has the last word either way.
    context.queryClient.query(shopQuery).catch(() => undefined);
  },
  headers: privateHeaders,
  head: ({ match }) => unlistedHead(match.context.shop, "Checkout"),
  component: Page,
});

function Page(): ReactNode {
  const { step = "customer", ref: reference, key } = Route.useSearch();
  return <CheckoutPage step={step} reference={reference} orderKey={key} />;
}
