import { MedusaService, Module } from "@medusajs/framework/utils";
import { Filament } from "./models/filament";
import { Job } from "./models/job";
import { Trial } from "./models/trial";

export const WORKSHOP_MODULE = "workshop";

class WorkshopService extends MedusaService({
  WorkshopJob: Job,
  WorkshopFilament: Filament,
  WorkshopTrial: Trial,
}) {}

export default Module(WORKSHOP_MODULE, { service: WorkshopService });
