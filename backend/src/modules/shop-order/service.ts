import { MedusaService } from "@medusajs/framework/utils";
import { Charge } from "./models/charge";
import { PayfastNotice } from "./models/payfast-notice";
import { Receipt } from "./models/receipt";
import { Refund } from "./models/refund";
import { ShopOrder } from "./models/shop-order";
import { StatusEntry } from "./models/status-entry";

/** Whole orders are read and written by `order-store.ts`. */
export default class ShopOrderService extends MedusaService({
  ShopOrder,
  StatusEntry,
  ShopOrderCharge: Charge,
  Receipt,
  ShopOrderRefund: Refund,
  PayfastNotice,
}) {}
