import { defineWidgetConfig } from "@medusajs/admin-sdk";
import type { ReactNode } from "react";
import { Navigate } from "react-router-dom";

/** Medusa's breadcrumbs, shortcuts and login all lead to its own list, which has no references. */
const ToShopOrders = (): ReactNode => <Navigate to="/shop-orders" replace />;

export const config = defineWidgetConfig({ zone: "order.list", id: "to-shop-orders" });

export default ToShopOrders;
