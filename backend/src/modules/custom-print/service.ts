import { MedusaService } from "@medusajs/framework/utils";
import { CustomPrint } from "./models/custom-print";

export default class CustomPrintService extends MedusaService({ CustomPrint }) {}
