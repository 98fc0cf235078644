import { urlOf } from "@lbl/domain/api/calls";
import type { Dating } from "@lbl/domain/books/cash-book";
import type { Period } from "@lbl/domain/books/schemas";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { Amounts } from "../orders/detail/amounts";
import { ORDERS_KEY } from "../orders/order-queries";
import { Choice } from "../page/choice";
import { ExportRow } from "../page/export-row";
import { useListParams } from "../page/list-params";
import { Empty, Loaded } from "../page/loaded";
import { Pager } from "../page/pager";
import { ROW, Section } from "../page/section";
import { InvoiceRows } from "./invoice-rows";
import { Takings, useBooks } from "./takings";

const DATINGS: Record<Dating, string> = {
  recorded: "The day you imported it",
  bank: "The bank's day",
};

export function TotalsSection({ period: days }: { period: Period }): ReactNode {
  const [params, change] = useListParams();
  const dated_by = params.get("dated_by") === "bank" ? "bank" : "recorded";
  const period = { ...days, dated_by } as const;
  const query = useBooks(period);
  return (
    <Section title="Totals">
      <div className={ROW}>
        <Choice
          label="A transfer from a statement counts on"
          options={DATINGS}
          value={dated_by}
          onChange={(to) => change({ dated_by: to })}
        />
      </div>
      <Loaded query={query}>
        {({ totals, methods }) => (
          <>
            <Amounts
              rows={[
                ["Received", totals.received],
                ["Refunded", -totals.refunded],
                ["PayFast fees", -totals.fees],
                ["Net", totals.net],
              ]}
            />
            <Amounts
              rows={[totals.vat !== 0 && ["VAT in sales", totals.vat], ["Sales", totals.sales]]}
            />
            <Takings periods={{ "By method": { totals, methods } }} />
            <ExportRow
              addressOf={(style) =>
                urlOf("GET /admin/shop/books/export", { query: { ...period, style } })
              }
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}

export function IssuedSection({ period }: { period: Period }): ReactNode {
  const [params, change] = useListParams();
  const wanted = { ...period, offset: params.get("offset") ?? undefined };
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "invoices", wanted],
    queryFn: () => callAdmin("GET /admin/shop/invoices", { query: wanted }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    retry: false,
  });
  return (
    <Section title="Invoices and notes">
      <Loaded query={query}>
        {({ invoices, ...page }) =>
          page.count === 0 ? (
            <Empty title="None in this period" hint="An order gets its invoice when it is paid." />
          ) : (
            <>
              <InvoiceRows invoices={invoices} />
              <Pager {...page} onPage={(offset) => change({ offset: String(offset) })} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
