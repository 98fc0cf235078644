import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { ConfirmationPage } from "../features/order/confirmation-page.tsx";
import { privateHeaders, unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/order-confirmation")({
  validateSearch: (search): { ref?: string; key?: string; from?: string; had?: string } => ({
    ref: textParam(search.ref),
    key: textParam(search.key),
    from: textParam(search.from),
    had: textParam(search.had),
  }),
  headers: privateHeaders,
  head: ({ match }) => unlistedHead(match.context.shop, "Order Confirmation"),
  component: Page,
});

function Page(): ReactNode {
  const { ref: reference, key, from, had } = Route.useSearch();
  const returned = from === "payfast" ? Number(had) || 0 : undefined;
  return <ConfirmationPage reference={reference} orderKey={key} returned={returned} />;
}
