import { MedusaService, Module } from "@medusajs/framework/utils";
import { Job } from "./models/job";

export const WORKSHOP_MODULE = "workshop";

class WorkshopService extends MedusaService({ WorkshopJob: Job }) {}

export default Module(WORKSHOP_MODULE, { service: WorkshopService });
