import { defineRouteConfig } from "@medusajs/admin-sdk";
import { ShoppingCart } from "@medusajs/icons";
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

export const config = defineRouteConfig({ label: "Orders", icon: ShoppingCart, rank: 2 });

export const handle = { breadcrumb: (): string => "Orders" };

export default OrdersPage;
