import { Module } from "@medusajs/framework/utils";
import LockerService from "./service";

export const LOCKER_MODULE = "locker";

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [LOCKER_MODULE]: LockerService;
  }
}

export default Module(LOCKER_MODULE, { service: LockerService });
