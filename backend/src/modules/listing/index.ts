import { Module } from "@medusajs/framework/utils";
import ListingService from "./service";

export const LISTING_MODULE = "listing";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [LISTING_MODULE]: ListingService;
  }
}

export default Module(LISTING_MODULE, { service: ListingService });
