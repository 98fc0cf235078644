import { Module } from "@medusajs/framework/utils";
import InboxService from "./service";

export const INBOX_MODULE = "inbox";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [INBOX_MODULE]: InboxService;
  }
}

export default Module(INBOX_MODULE, { service: InboxService });
