import { MedusaService } from "@medusajs/framework/utils";
import { GalleryModel } from "./models/gallery-model";

export default class GalleryService extends MedusaService({ GalleryModel }) {}
