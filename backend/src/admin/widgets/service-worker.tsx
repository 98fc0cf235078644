import { defineWidgetConfig } from "@medusajs/admin-sdk";
import type { ReactNode } from "react";
import { startServiceWorker } from "../alerts/service-worker";

// Every page loads every widget's file. Where this fails, the Alerts page tries again and says why.
startServiceWorker().catch(() => undefined);

const ServiceWorker = (): ReactNode => null;

export const config = defineWidgetConfig({ zone: "login.after", id: "service-worker" });

export default ServiceWorker;
