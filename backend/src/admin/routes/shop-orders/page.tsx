import type { ReactNode } from "react";
import { OrderList } from "../../orders/list/order-list";
import { LivePage } from "../../orders/live-page";

const OrdersPage = (): ReactNode => {
  return (
    <LivePage>
      <OrderList />
    </LivePage>
  );
};

export default OrdersPage;
