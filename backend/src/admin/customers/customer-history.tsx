import type { CustomerHistory as History, PastOrder } from "@lbl/domain/customer/schemas";
import { statusLabel } from "@lbl/domain/order/status";
import { quotePagePath } from "@lbl/domain/quote/links";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { orderPage, ORDERS_KEY } from "../orders/order-queries";
import { Loaded } from "../page/loaded";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { STATUS_NAMES } from "../quotes/quote-rows";

interface RowProps {
  to: string;
  title: string;
  total: number | null;
  summary: string;
  state: string;
  at: string;
}

function HistoryRow({ to, title, total, summary, state, at }: RowProps): ReactNode {
  return (
    <li>
      <Link to={to} className={clx(ROW, "txt-small hover:bg-ui-bg-base-hover flex flex-col")}>
        <span className="txt-small-plus flex justify-between gap-3">
          <span className="text-ui-fg-interactive truncate">{title}</span>
          <span className="whitespace-nowrap tabular-nums">
            {total !== null && formatRand(total)}
          </span>
        </span>
        <span className="truncate">{summary}</span>
        <span className="text-ui-fg-subtle flex justify-between gap-3">
          <span>{state}</span>
          <span className="whitespace-nowrap">{formatDateTime(at)}</span>
        </span>
      </Link>
    </li>
  );
}

/** Says why an order adds less than its total to what was spent. */
function stateOf({ status, delivery_method, total, spent, amount_due }: PastOrder): string {
  const label = statusLabel(status, delivery_method);
  if (amount_due > 0) return `${label}, ${formatRand(amount_due)} due`;
  return status === "cancelled" || spent === total ? label : `${label}, ${formatRand(spent)} paid`;
}

function Spending({ history }: { history: History }): ReactNode {
  const { spent, amount_due, owed_back, count, first_ordered_at } = history;
  const notes = [
    count > 0 && first_ordered_at
      ? `${count} other ${count === 1 ? "order" : "orders"}. First ordered ${formatDateTime(first_ordered_at)}.`
      : "This is their only order.",
    amount_due > 0 && `They owe ${formatRand(amount_due)}.`,
    owed_back > 0 && `You owe them ${formatRand(owed_back)}.`,
  ];
  return (
    <div className={ROW}>
      <Text weight="plus">{formatRand(spent)} spent in all</Text>
      {notes.filter(Boolean).map((note, at) => (
        <Text key={at} size="small" className="text-ui-fg-subtle">
          {note}
        </Text>
      ))}
    </div>
  );
}

function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
      {children}
    </Text>
  );
}

function Quotes({ history: { quotes, quote_count } }: { history: History }): ReactNode {
  if (quotes.length === 0) return null;
  return (
    <>
      <ul aria-label="Their quote requests" className="divide-y">
        {quotes.map(({ id, status, created_at, ...quote }) => (
          <HistoryRow
            key={id}
            {...quote}
            to={quotePagePath(id)}
            title="Quote request"
            state={STATUS_NAMES[status]}
            at={created_at}
          />
        ))}
      </ul>
      {quote_count > quotes.length && (
        <Note>
          These are the latest {quotes.length} of their {quote_count} requests.
        </Note>
      )}
    </>
  );
}

/** Rows for a section: what an order's customer has spent, their other orders and their quotes. */
export function CustomerHistory({ reference }: { reference: string }): ReactNode {
  const query = useInfiniteQuery({
    queryKey: [...ORDERS_KEY, "customer-history", reference],
    queryFn: async ({ pageParam: offset }) => {
      const route = "GET /admin/shop/orders/:reference/customer-history";
      return (await callAdmin(route, { reference, query: { offset } })).history;
    },
    initialPageParam: 0,
    getNextPageParam: ({ offset, limit, count }) =>
      offset + limit < count ? offset + limit : null,
    staleTime: 0,
  });

  return (
    <Loaded query={query} failure="Their history could not be loaded">
      {({ pages }) => {
        const [history] = pages;
        if (!history?.is_known)
          return <Note>This order has no e-mail address or phone number to know them by.</Note>;
        return (
          <>
            <Spending history={history} />
            {history.count > 0 && (
              <ul aria-label="Their other orders" className="divide-y">
                {pages
                  .flatMap(({ orders }) => orders)
                  .map((order) => (
                    <HistoryRow
                      key={order.reference}
                      to={orderPage(order.reference)}
                      title={`${order.reference} · ${order.customer_name}`}
                      total={order.total}
                      summary={order.summary}
                      state={stateOf(order)}
                      at={order.placed_at}
                    />
                  ))}
              </ul>
            )}
            {query.hasNextPage && (
              <div className={ROW}>
                <Button
                  variant="secondary"
                  size="small"
                  className={TAP_TARGET}
                  disabled={query.isFetchingNextPage}
                  onClick={() => query.fetchNextPage()}
                >
                  {query.isFetchNextPageError ? "That failed. Try again" : "Show older orders"}
                </Button>
              </div>
            )}
            <Quotes history={history} />
          </>
        );
      }}
    </Loaded>
  );
}
