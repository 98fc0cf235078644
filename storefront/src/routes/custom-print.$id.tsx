import { customPrintPath, parsePrintId } from "@lbl/domain/custom-print/links";
import { useSuspenseQuery } from "@tanstack/react-query";
import { createFileRoute, notFound } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { textParam } from "../browser/search-params.ts";
import { CustomPrintPage } from "../features/custom-print/custom-print-page.tsx";
import { PrintNotFound } from "../features/custom-print/print-missing.tsx";
import { customPrintQuery } from "../features/custom-print/queries.ts";
import { ProductFailed } from "../features/product/product-missing.tsx";
import { pageHead, privateHeaders, unlistedHead } from "../features/seo/page-head.ts";

export const Route = createFileRoute("/custom-print/$id")({
  validateSearch: (search): { key?: string } => ({ key: textParam(search.key) }),
  loaderDeps: ({ search: { key } }) => ({ key }),
  loader: async ({ context, params, deps: { key } }) => {
    const id = parsePrintId(params.id);
    const found = id && (await context.queryClient.query(customPrintQuery(id, key)));
    if (!found) throw notFound();
    return found.custom_print;
  },
  headers: ({ loaderData: print }) => (print?.is_private === false ? {} : privateHeaders()),
  head: ({ match: { context }, loaderData: print }) =>
    print?.is_private === false
      ? pageHead(context.shop, {
          title: print.name,
          description: print.description || `${print.name}, a custom 3D print.`,
          path: customPrintPath(print.id),
          picture: print.image_url,
        })
      : unlistedHead(context.shop, "Custom Print"),
  component: Page,
  notFoundComponent: PrintNotFound,
  errorComponent: ProductFailed,
});

function Page(): ReactNode {
  const { key } = Route.useSearch();
  const { data } = useSuspenseQuery(customPrintQuery(Number(Route.useParams().id), key));
  if (!data) return <PrintNotFound />;
  return (
    <CustomPrintPage
      key={data.custom_print.id}
      print={data.custom_print}
      printKey={key}
      paidOrder={data.paid_order}
      dispatch={data.expected_dispatch}
    />
  );
}
