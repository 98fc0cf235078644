import { createFileRoute, notFound } from "@tanstack/react-router";
import { PrintIdMissing } from "../features/custom-print/print-missing.tsx";
import { unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/custom-print/")({
  loader: (): void => {
    throw notFound();
  },
  head: ({ match }) => unlistedHead(match.context.shop, "Custom Print"),
  notFoundComponent: PrintIdMissing,
});
