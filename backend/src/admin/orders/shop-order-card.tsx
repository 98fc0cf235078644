import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { OrderStatusBadge, PaymentBadge } from "./badges";
import { DeliveryDetails } from "./detail/customer-sections";
import { OrderLines } from "./detail/items-section";
import { useLiveOrders } from "./live-orders";
import { orderPage, useOrders } from "./order-queries";
import { Empty, Loaded } from "../page/loaded";
import { PageHeading } from "../page/page-heading";
import { TAP_TARGET } from "../page/tap-target";

/** What Medusa's own order page cannot show: the reference, our status and the colours. */
export default function ShopOrderCard({ medusaOrderId }: { medusaOrderId: string }): ReactNode {
  const query = useOrders({ medusa_order_id: medusaOrderId });
  useLiveOrders();
  return (
    <Container role="region" aria-label="Shop order" className="divide-y p-0">
      <Loaded query={query}>
        {({ orders: [order] }) =>
          order ? (
            <>
              <PageHeading title={order.reference} hint="This page is for reading only.">
                <OrderStatusBadge order={order} />
                <PaymentBadge order={order} />
                <Button asChild className={TAP_TARGET}>
                  <Link to={orderPage(order.reference)}>Manage order</Link>
                </Button>
              </PageHeading>
              <OrderLines order={order} />
              <DeliveryDetails order={order} />
            </>
          ) : (
            <Empty title="This order has been deleted" hint="Only its record remains." />
          )
        }
      </Loaded>
    </Container>
  );
}
