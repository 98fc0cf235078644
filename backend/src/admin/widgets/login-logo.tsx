import { defineWidgetConfig } from "@medusajs/admin-sdk";
import type { ReactNode } from "react";
import { loadLogo, ShopLogo } from "../website/shop-logo";

// Every page loads every widget's file.
void loadLogo();

const LoginLogo = (): ReactNode => <ShopLogo className="mx-auto h-12" />;

export const config = defineWidgetConfig({ zone: "login.before", id: "login-logo" });

export default LoginLogo;
