import { MedusaService, Module } from "@medusajs/framework/utils";
import { RecordedRequest } from "./models/recorded-request";

/** It only owns the table. Rows are written in other modules' transactions, by `runtime/requests`. */
class RecordedRequestService extends MedusaService({ RecordedRequest }) {}

export default Module("recorded_request", { service: RecordedRequestService });
