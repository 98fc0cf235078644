import { createFileRoute } from "@tanstack/react-router";
import { AboutPage } from "../features/about/about-page.tsx";
import { pageHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/about")({
  head: ({ match }) =>
    pageHead(match.context.shop, {
      title: "About Us",
      description:
        "A small 3D printing workshop in Bloemfontein, built on quality, innovation and reliability.",
      path: "/about",
    }),
  component: AboutPage,
});
