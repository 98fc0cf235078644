import { MedusaService, Module } from "@medusajs/framework/utils";
import { Review } from "./models/review";

/** It only owns the table. A row is written together with its message, which Medusa's methods cannot do. */
class ReviewService extends MedusaService({ Review }) {}

export default Module("review", { service: ReviewService });
