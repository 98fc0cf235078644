import { Module } from "@medusajs/framework/utils";
import QuoteService from "./service";

export const QUOTE_MODULE = "quote";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [QUOTE_MODULE]: QuoteService;
  }
}

export default Module(QUOTE_MODULE, { service: QuoteService });
