import { MedusaService, Module } from "@medusajs/framework/utils";
import { Filament } from "./models/filament";
import { Job } from "./models/job";

export const WORKSHOP_MODULE = "workshop";

class WorkshopService extends MedusaService({ WorkshopJob: Job, WorkshopFilament: Filament }) {}

export default Module(WORKSHOP_MODULE, { service: WorkshopService });
