import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { ApiError } from "../../../admin-api";
import { OrderDetail } from "../../../orders/detail/order-detail";
import { LivePage } from "../../../orders/live-page";
import { useOrder } from "../../../orders/order-queries";
import { Empty, Loaded } from "../../../page/loaded";
import { TAP_TARGET } from "../../../page/tap-target";

const OrderPage = (): ReactNode => {
  const { reference = "" } = useParams();
  const query = useOrder(reference);

  const missing = query.error instanceof ApiError && query.error.status === 404;
  if (query.error && (missing || !query.data)) {
    return (
      <Container role="alert">
        <Empty title={`Error loading order: ${query.error.message}`}>
          {!missing && (
            <Button className={TAP_TARGET} onClick={() => query.refetch()}>
              Try again
            </Button>
          )}
          <Button asChild variant="secondary" className={TAP_TARGET}>
            <Link to="/shop-orders">Back to Orders</Link>
          </Button>
        </Empty>
      </Container>
    );
  }
  return (
    <LivePage>
      <Loaded query={query}>{(order) => <OrderDetail order={order} />}</Loaded>
    </LivePage>
  );
};

export default OrderPage;
