import type { PrintQueue } from "@lbl/domain/workshop/schemas";
import { Button, Container } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../../admin-api";
import { LivePage } from "../../orders/live-page";
import { ORDERS_KEY } from "../../orders/order-queries";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";
import { FilamentSection } from "../../print-queue/filament-section";
import { PrintForStock } from "../../print-queue/stock-job-dialogs";
import { useMarker } from "../../print-queue/use-mark";
import { filamentName } from "../../print-queue/wording";

function describeQueue({ order_count, orders_shown }: PrintQueue): string {
  if (order_count > orders_shown) return `The ${orders_shown} most urgent of ${order_count} orders`;
  return `${order_count} paid ${order_count === 1 ? "order" : "orders"}, by filament`;
}

const PrintQueuePage = (): ReactNode => {
  const marker = useMarker();
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "print-queue"],
    queryFn: async () => (await callAdmin("GET /admin/shop/print-queue")).queue,
    staleTime: 0,
  });

  return (
    <LivePage>
      <Container className="p-0">
        <PageHeading title="Print queue" hint={query.data && describeQueue(query.data)}>
          <PrintForStock />
          <Button asChild variant="secondary" className={TAP_TARGET}>
            <Link to="/shop-orders?view=to_pack">To pack</Link>
          </Button>
        </PageHeading>
      </Container>
      <Loaded query={query} failure="The print queue could not be loaded">
        {(queue) =>
          queue.groups.length === 0 ? (
            <Container className="p-0">
              <Empty title="Nothing to print" hint="An order appears here once it is paid." />
            </Container>
          ) : (
            queue.groups.map((group) => (
              <FilamentSection key={filamentName(group)} {...{ group, queue, marker }} />
            ))
          )
        }
      </Loaded>
    </LivePage>
  );
};

export default PrintQueuePage;
