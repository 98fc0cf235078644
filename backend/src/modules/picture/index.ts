import { MedusaService, Module } from "@medusajs/framework/utils";
import { StoredPicture } from "./models/stored-picture";

/** It only owns the table, which `features/picture` reads and writes. */
class PictureService extends MedusaService({ StoredPicture }) {}

export default Module("picture", { service: PictureService });
