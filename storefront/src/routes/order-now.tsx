import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { OrderNow } from "../features/instant/order-now-page.tsx";
import { estimatorQuery } from "../features/quote/queries.ts";
import { pageHead } from "../features/seo/page-head.ts";
import { PageHero } from "../ui/page-hero.tsx";

export const Route = createFileRoute("/order-now")({
  loader: ({ context }) => context.queryClient.query(estimatorQuery),
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "Order Now",
      description: "Upload an STL, STEP or 3MF file, see what it costs to print, and order it.",
      path: "/order-now",
    }),
  component: OrderNowPage,
});

function OrderNowPage(): ReactNode {
  return (
    <>
      <PageHero eyebrow="Upload, see the price, pay" title="Print Your Own Parts">
        Drop in your 3D files and see what they cost, with no waiting for an answer.
      </PageHero>
      <OrderNow />
    </>
  );
}
