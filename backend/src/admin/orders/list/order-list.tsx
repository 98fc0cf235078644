import { orderListQuery } from "@lbl/domain/order/owner-schemas";
import { Button, Container } from "@medusajs/ui";
import { type ReactNode, useSyncExternalStore } from "react";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { Pager } from "../../page/pager";
import { TAP_TARGET } from "../../page/tap-target";
import { useOrders } from "../order-queries";
import { OrderCards } from "./order-cards";
import { NO_FILTERS, OrderFilters } from "./order-filters";
import { OrderTable } from "./order-table";

/** The width from which all nine columns fit beside the sidebar. */
const tableFits = window.matchMedia("(min-width: 1200px)");

function onResize(changed: () => void): () => void {
  tableFits.addEventListener("change", changed);
  return () => tableFits.removeEventListener("change", changed);
}

export function OrderList(): ReactNode {
  const [params, change] = useListParams();
  // An address that has been mangled shows all orders.
  const query =
    orderListQuery.safeParse(Object.fromEntries(params)).data ?? orderListQuery.parse({});
  const list = useOrders(query);
  const asTable = useSyncExternalStore(onResize, () => tableFits.matches);
  const narrowed = query.offset > 0 || Object.keys(NO_FILTERS).some((name) => params.has(name));

  const empty = narrowed ? (
    <Empty title="No orders found" hint="Nothing matches this search and these filters.">
      <Button variant="secondary" className={TAP_TARGET} onClick={() => change(NO_FILTERS)}>
        Show all orders
      </Button>
    </Empty>
  ) : (
    <Empty title="No orders yet" hint="A new order appears here the moment that it is placed." />
  );

  return (
    <Container className="divide-y p-0">
      <PageHeading title="Orders" />
      <OrderFilters query={query} search={params.get("q") ?? ""} onChange={change} />
      <Loaded query={list}>
        {({ orders, ...page }) =>
          orders.length === 0 ? (
            empty
          ) : (
            <>
              <div aria-busy={list.isPlaceholderData} className="aria-busy:opacity-60">
                {asTable ? (
                  <OrderTable orders={orders} sorting={query} onSort={change} />
                ) : (
                  <OrderCards orders={orders} />
                )}
              </div>
              <Pager {...page} onPage={(offset) => change({ offset: String(offset) })} />
            </>
          )
        }
      </Loaded>
    </Container>
  );
}
