import { randomBytes, randomInt } from "node:crypto";
import { makeReference } from "@lbl/domain/values/reference";
import type { Context } from "@medusajs/framework/types";
import { InjectManager, MedusaContext, MedusaService } from "@medusajs/framework/utils";
import { isDuplicateOf } from "../../medusa/error-texts";
import { Charge } from "./models/charge";
import { PayfastNotice } from "./models/payfast-notice";
import { Receipt } from "./models/receipt";
import { Refund } from "./models/refund";
import { ShopOrder } from "./models/shop-order";
import { StatusEntry } from "./models/status-entry";
import type { OrderRow } from "./order-rows";

/** There are 33 million references, so a second clash in a row is already very rare. */
const REFERENCE_TRIES = 5;

/** Whole orders are read and written by `order-store.ts`. */
export default class ShopOrderService extends MedusaService({
  ShopOrder,
  StatusEntry,
  ShopOrderCharge: Charge,
  Receipt,
  ShopOrderRefund: Refund,
  PayfastNotice,
}) {
  /**
   * Gives a cart the reference and key that its order will have, unless it has them. Without a cart
   * the row is `placing` from the start, so that it is removed if it gets no further.
   */
  @InjectManager()
  async reserveReference(
    cart_id: string | null,
    given?: string,
    @MedusaContext() context: Context = {},
  ): Promise<OrderRow> {
    const [reserved] = cart_id ? await this.listShopOrders({ cart_id }, {}, context) : [];
    if (reserved) return reserved;
    const placement = cart_id ? "reviewed" : "placing";
    for (let tries = 1; ; tries++) {
      const reference = given ?? makeReference(randomInt);
      const key = randomBytes(16).toString("base64url");
      try {
        return await this.createShopOrders({ cart_id, reference, key, placement }, context);
      } catch (error) {
        if (!isDuplicateOf(reference, error) || tries === REFERENCE_TRIES) throw error;
      }
    }
  }
}
