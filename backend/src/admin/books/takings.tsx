import type { Books, BooksQuery } from "@lbl/domain/books/schemas";
import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import { formatRand } from "@lbl/domain/values/rand";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ORDERS_KEY } from "../orders/order-queries";
import { ROW } from "../page/section";

export function useBooks(
  period: Partial<BooksQuery> & Pick<BooksQuery, "from" | "to">,
): UseQueryResult<Books> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "books", period],
    queryFn: () => callAdmin("GET /admin/shop/books", { query: period }),
    staleTime: 0,
    retry: false,
  });
}

/** What came in less what went back, by each way of paying, with a column for each period. */
export function Takings({ periods }: { periods: Record<string, Books> }): ReactNode {
  const columns = Object.entries(periods);
  const rows: [
    string,
    (books: Books) => Pick<Books["totals"], "received" | "refunded"> | undefined,
  ][] = [
    ...Object.entries(METHOD_NAMES).map(([method, name]): (typeof rows)[number] => [
      name,
      ({ methods }) => methods.find((one) => one.method === method),
    ]),
    ["All", ({ totals }) => totals],
  ];
  return (
    <div className={ROW}>
      <table className="txt-small text-ui-fg-subtle w-full text-end tabular-nums">
        <thead>
          <tr className="*:font-normal">
            <th scope="col" className="text-start">
              Less refunds
            </th>
            {columns.map(([heading]) => (
              <th key={heading} scope="col" className="text-end">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, figuresOf]) => (
            <tr key={name} className="last:txt-medium-plus last:text-ui-fg-base *:pt-1">
              <th scope="row" className="text-start [font-weight:inherit]">
                {name}
              </th>
              {columns.map(([heading, books]) => {
                const { received = 0, refunded = 0 } = figuresOf(books) ?? {};
                return (
                  <td key={heading} className="whitespace-nowrap">
                    {formatRand(received - refunded)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
