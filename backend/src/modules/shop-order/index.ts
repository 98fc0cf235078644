import { Module } from "@medusajs/framework/utils";
import ShopOrderService from "./service";

export const SHOP_ORDER_MODULE = "shop_order";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SHOP_ORDER_MODULE]: ShopOrderService;
  }
}

export default Module(SHOP_ORDER_MODULE, { service: ShopOrderService });
