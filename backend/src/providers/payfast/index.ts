import { ModuleProvider, Modules } from "@medusajs/framework/utils";
import { ReceiptProvider } from "../receipt-provider";

class PayfastProvider extends ReceiptProvider {
  static override identifier = "payfast";
}

export default ModuleProvider(Modules.PAYMENT, { services: [PayfastProvider] });
