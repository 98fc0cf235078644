import { useSuspenseQuery } from "@tanstack/react-query";
import { createFileRoute, notFound } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { ErrorPage } from "../features/layout/error-page.tsx";
import { QuotationNotFound, QuotationPage } from "../features/quotation/quotation-page.tsx";
import { quotationQuery } from "../features/quotation/queries.ts";
import { privateHeaders, unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/quotation/$id")({
  validateSearch: (search): { key?: string; revision?: string; accept?: string } => ({
    key: textParam(search.key),
    revision: /^[1-9]\d{0,5}/.exec(textParam(search.revision) ?? "")?.[0],
    accept: textParam(search.accept),
  }),
  loaderDeps: ({ search: { key, revision } }) => ({ key, revision }),
  loader: async ({ context, params, deps }) => {
    if (!(await context.queryClient.query(quotationQuery(params.id, deps)))) throw notFound();
  },
  headers: privateHeaders,
  head: ({ match }) => unlistedHead(match.context.shop, "Quotation"),
  component: Page,
  notFoundComponent: QuotationNotFound,
  errorComponent: ({ error }) => (
    <ErrorPage error={error} title="The quotation could not be loaded" />
  ),
});

function Page(): ReactNode {
  const { accept, ...search } = Route.useSearch();
  const { data, refetch } = useSuspenseQuery(quotationQuery(Route.useParams().id, search));
  if (!data) return <QuotationNotFound />;
  return (
    <QuotationPage quotation={data.quotation} isAccepting={Boolean(accept)} refresh={refetch} />
  );
}
