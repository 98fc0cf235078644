import { defineWidgetConfig } from "@medusajs/admin-sdk";
import type { AdminOrder, DetailWidgetProps } from "@medusajs/framework/types";
import { lazy, type ReactNode, Suspense } from "react";

// A widget's own file is in every page's first script.
const ShopOrderCard = lazy(() => import("../orders/shop-order-card"));

const ShopOrderWidget = ({ data }: DetailWidgetProps<AdminOrder>): ReactNode => (
  <Suspense>
    <ShopOrderCard medusaOrderId={data.id} />
  </Suspense>
);

export const config = defineWidgetConfig({ zone: "order.details", id: "shop-order" });

export default ShopOrderWidget;
