import { createFileRoute } from "@tanstack/react-router";
import { ServicesPage } from "../features/services/services-page.tsx";
import { pageHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/services")({
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "3D Printing Services",
      description:
        "Custom 3D printing, rapid prototyping, small batch production and 3D design, with a free consultation and quote.",
      path: "/services",
    }),
  component: ServicesPage,
});
