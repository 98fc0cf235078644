import { MedusaService, Module } from "@medusajs/framework/utils";
import { ImportRun } from "./models/import-run";
import { ImportedRecord } from "./models/imported-record";

/** It only owns the tables. Medusa's generated methods would merge their JSON where it must be replaced. */
class OldSiteService extends MedusaService({ ImportRun, ImportedRecord }) {}

export default Module("old_site", { service: OldSiteService });
