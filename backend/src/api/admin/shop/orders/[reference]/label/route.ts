import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { fetchLabel } from "../../../../../../clients/pudo/api";
import { findBooking } from "../../../../../../features/delivery/parcel";
import { findOrder } from "../../../../../../features/order/orders";

/** Passes through the shop, because Pudo's own address for it holds the key. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { reference } = await findOrder(req.scope, req.params.reference);
  const id = (await findBooking(req.scope, reference))?.shipment_id;
  if (!id) throw new ShopError("not_found", "This order has no booking, and so no label.");
  const pdf = await fetchLabel(id);
  res.attachment(`label-${reference}.pdf`).set("Cache-Control", "no-store").send(pdf);
}
