import { Module } from "@medusajs/framework/utils";
import OutboxService from "./service";

export const OUTBOX_MODULE = "outbox";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [OUTBOX_MODULE]: OutboxService;
  }
}

export default Module(OUTBOX_MODULE, { service: OutboxService });
