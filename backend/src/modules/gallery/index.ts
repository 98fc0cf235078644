import { Module } from "@medusajs/framework/utils";
import GalleryService from "./service";

export const GALLERY_MODULE = "gallery";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [GALLERY_MODULE]: GalleryService;
  }
}

export default Module(GALLERY_MODULE, { service: GalleryService });
