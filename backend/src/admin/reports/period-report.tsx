import { urlOf } from "@lbl/domain/api/calls";
import type { Period } from "@lbl/domain/books/schemas";
import { Container } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ORDERS_KEY } from "../orders/order-queries";
import { ExportRow } from "../page/export-row";
import { Empty, Loaded } from "../page/loaded";
import { ProductsSection } from "./products-section";
import { ProfitSection } from "./profit-section";
import { MethodsSection, MonthsSection, SourcesSection } from "./sales-sections";

const COLUMN = "flex min-w-0 flex-col gap-3";

export function PeriodReport({ period }: { period: Period }): ReactNode {
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "report", period],
    queryFn: () => callAdmin("GET /admin/shop/reports", { query: period }),
    staleTime: 0,
    retry: false,
  });
  return (
    <Loaded query={query}>
      {(report) =>
        report.products.length === 0 ? (
          <Container className="p-0">
            <Empty title="No sales in this period" hint="An order counts once it is paid." />
          </Container>
        ) : (
          <div className="grid items-start gap-3 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
            <div className={COLUMN}>
              <MonthsSection {...report} />
              <ProductsSection products={report.products} />
            </div>
            <div className={COLUMN}>
              <ProfitSection {...report} />
              <SourcesSection {...report} />
              <MethodsSection {...report} />
              <Container className="p-0">
                <ExportRow
                  addressOf={(style) =>
                    urlOf("GET /admin/shop/reports/export", { query: { ...period, style } })
                  }
                />
              </Container>
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
