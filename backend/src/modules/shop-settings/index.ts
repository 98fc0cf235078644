import { Module } from "@medusajs/framework/utils";
import ShopSettingsService from "./service";

export const SHOP_SETTINGS_MODULE = "shop_settings";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SHOP_SETTINGS_MODULE]: ShopSettingsService;
  }
}

export default Module(SHOP_SETTINGS_MODULE, { service: ShopSettingsService });
