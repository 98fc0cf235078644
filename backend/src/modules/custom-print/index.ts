import { Module } from "@medusajs/framework/utils";
import CustomPrintService from "./service";

export const CUSTOM_PRINT_MODULE = "custom_print";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CUSTOM_PRINT_MODULE]: CustomPrintService;
  }
}

export default Module(CUSTOM_PRINT_MODULE, { service: CustomPrintService });
