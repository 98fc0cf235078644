import { defineRouteConfig } from "@medusajs/admin-sdk";
import { ShoppingCart } from "@medusajs/icons";
import type { ReactNode } from "react";
import { OrderList } from "../../orders/list/order-list";
import { useLiveOrders } from "../../orders/live-orders";
import { DialogHost } from "../../page/dialog";

const OrdersPage = (): ReactNode => {
  useLiveOrders();
  return (
    <DialogHost>
      <OrderList />
    </DialogHost>
  );
};

export const config = defineRouteConfig({ label: "Orders", icon: ShoppingCart, rank: 2 });

export const handle = { breadcrumb: (): string => "Orders" };

export default OrdersPage;
