import { MedusaService, Module } from "@medusajs/framework/utils";
import { ReportGoods } from "./models/report-goods";
import { ReportOrder } from "./models/report-order";
import { ReportPayment } from "./models/report-payment";

export const REPORT_MODULE = "report";

class ReportService extends MedusaService({ ReportOrder, ReportGoods, ReportPayment }) {}

export default Module(REPORT_MODULE, { service: ReportService });
