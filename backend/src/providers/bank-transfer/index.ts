import { ModuleProvider, Modules } from "@medusajs/framework/utils";
import { ReceiptProvider } from "../receipt-provider";

class BankTransferProvider extends ReceiptProvider {
  static override identifier = "bank-transfer";
}

export default ModuleProvider(Modules.PAYMENT, { services: [BankTransferProvider] });
