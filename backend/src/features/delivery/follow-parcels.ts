import type { Order } from "@lbl/domain/order/order";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { hasPudoKey, trackShipment } from "../../clients/pudo/api";
import { LOCKER_MODULE } from "../../modules/locker";
import { asError } from "../../runtime/logging";
import { isSampleOrder } from "../demo/sample-business";
import { changeOrder } from "../order/change-order";
import { listTroubledBookings } from "./courier-trouble";
import { findBooking } from "./parcel";
import { listOrders } from "../order/orders";

async function follow(container: MedusaContainer, order: Order): Promise<void> {
  if (await isSampleOrder(container, order)) return;
  const booking = await findBooking(container, order.reference);
  const waybill_number = order.waybill_number ?? booking?.waybill_number;
  const courier_status = waybill_number && (await trackShipment(waybill_number));
  if (!waybill_number || !courier_status) return;
  if (booking?.waybill_number === waybill_number) {
    await container.resolve(LOCKER_MODULE).updateBookings({ id: booking.id, courier_status });
  }
  await changeOrder(container, order.reference, {
    type: "followParcel",
    courier_status,
    waybill_number,
  });
}

/**
 * Every open order with a waybill, whether it was booked here or typed in. A cancelled order's
 * booking is followed until it lapses or is cancelled in the portal.
 */
export async function followParcels(container: MedusaContainer): Promise<void> {
  if (!hasPudoKey()) return;
  const troubled = (await listTroubledBookings(container)).map(({ reference }) => reference);
  const orders = await listOrders(container, {
    $or: [{ status: { $nin: ["received", "cancelled"] } }, { reference: troubled }],
    delivery_method: { $ne: "free-collection" },
    closed_at: null,
  });
  for (const order of orders) {
    await follow(container, order).catch((error: unknown) => {
      logger.warn(`The parcel of ${order.reference} was not tracked: ${asError(error).message}`);
    });
  }
}
