import { createFileRoute } from "@tanstack/react-router";
import { BasketPage } from "../features/basket/basket-page.tsx";
import { privateHeaders, unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/cart")({
  headers: privateHeaders,
  head: ({ match }) => unlistedHead(match.context.shop, "Shopping Cart"),
  component: BasketPage,
});
