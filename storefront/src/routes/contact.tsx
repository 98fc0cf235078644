import { createFileRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { ContactDetailsPanel, NextStepsPanel } from "../features/contact/contact-panels.tsx";
import { estimatorQuery } from "../features/quote/queries.ts";
import { QuoteForm } from "../features/quote/quote-form.tsx";
import { pageHead } from "../features/seo/page-head.ts";
import { PageHero } from "../ui/page-hero.tsx";
import { OrderNowLink } from "../features/instant/order-now-link.tsx";

export const Route = createFileRoute("/contact")({
  validateSearch: (search): { service?: string } => ({ service: textParam(search.service) }),
  loader: ({ context }) => context.queryClient.query(estimatorQuery),
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "Request a Quote",
      description: "Tell us what you want printed. The consultation and the quote are free.",
      path: "/contact",
    }),
  component: ContactPage,
});

function ContactPage(): ReactNode {
  return (
    <>
      <PageHero eyebrow="Free consultation and quote" title="Get in Touch">
        Tell us what you have in mind. A finished 3D file is welcome, and so is a rough sketch.
      </PageHero>
      <OrderNowLink className="wrap mt-5" />
      <div className="wrap mt-5 grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <QuoteForm service={Route.useSearch().service} />
        <div className="grid grid-cols-1 items-start gap-5 md:max-lg:grid-cols-2">
          <ContactDetailsPanel />
          <NextStepsPanel />
        </div>
      </div>
    </>
  );
}
