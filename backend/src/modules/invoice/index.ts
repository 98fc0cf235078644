import { Module } from "@medusajs/framework/utils";
import InvoiceService from "./service";

export const INVOICE_MODULE = "invoice";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [INVOICE_MODULE]: InvoiceService;
  }
}

export default Module(INVOICE_MODULE, { service: InvoiceService });
