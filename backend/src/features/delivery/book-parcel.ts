import type { BoxSize } from "@lbl/domain/delivery/boxes";
import { UNLISTED_LOCKER } from "@lbl/domain/delivery/locker-schemas";
import { parcelStage } from "@lbl/domain/delivery/parcel-stage";
import { refuseIfFinal } from "@lbl/domain/order/change";
import { fullName, type Order } from "@lbl/domain/order/order";
import { toCents } from "@lbl/domain/values/rand";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import {
  bookShipment,
  cancelShipment,
  type CourierDelivery,
  findService,
  hasPudoKey,
  NoAnswer,
} from "../../clients/pudo/api";
import { LOCKER_MODULE } from "../../modules/locker";
import { withNamedLock } from "../../runtime/named-lock";
import { isSampleOrder } from "../demo/sample-business";
import { readSettings } from "../platform/settings";
import { bookingState, findBooking, NO_ANSWER } from "./parcel";

const refusal = (message: string): ShopError => new ShopError("not_allowed", message);

function bookableDelivery(order: Order): CourierDelivery {
  const { delivery } = order;
  refuseIfFinal(order);
  if (!hasPudoKey()) throw refusal("Set PUDO_API_KEY to book from here.");
  if (delivery.method === "free-collection") throw refusal("The buyer is collecting this order.");
  if (!order.customer.phone) throw refusal("Pudo needs the buyer's phone number. Add it first.");
  if (delivery.method === "locker-to-locker" && delivery.locker.code === UNLISTED_LOCKER) {
    throw refusal("The buyer typed this locker's name. Choose it from the list first.");
  }
  return delivery;
}

/** Pudo has no idempotency key, so the booking is noted first, and stays noted if Pudo is silent. */
export async function bookParcel(
  container: MedusaContainer,
  order: Order,
  box: BoxSize,
): Promise<void> {
  const { reference, customer } = order;
  const delivery = bookableDelivery(order);
  if (await isSampleOrder(container, order))
    throw refusal("A sample order is never booked with Pudo. Place one of your own to try it.");
  const { name, email, phone } = await readSettings(container);
  if (!email || !phone)
    throw refusal("Pudo needs the shop's e-mail and phone. Add them in Settings.");
  const service = await findService(delivery, box);
  if (!service)
    throw invalidField("box", `Pudo has no ${box} box for this address. Try another size.`);

  const lockers = container.resolve(LOCKER_MODULE);
  const { id } = await withNamedLock(container, "booking", async () => {
    if (await findBooking(container, reference)) throw refusal("This order has a booking already.");
    return lockers.createBookings({ reference, box });
  });
  const to = { ...customer, name: fullName(customer) };
  const shipment = await bookShipment({
    reference,
    service,
    delivery,
    from: { name, email, phone },
    to,
  }).catch(async (error: unknown) => {
    if (error instanceof NoAnswer) await lockers.updateBookings({ id, courier_status: NO_ANSWER });
    else await lockers.deleteBookings(id);
    throw error;
  });
  await lockers.updateBookings({
    id,
    shipment_id: shipment.id,
    waybill_number: shipment.custom_tracking_reference,
    pin: shipment.pincode,
    cents: shipment.rate === null ? null : toCents(shipment.rate),
    courier_status: shipment.status,
  });
}

/** Cancels a booking at Pudo, or forgets one that has lapsed or that the owner has seen to in the portal. */
export async function dropBooking(
  container: MedusaContainer,
  reference: string,
  { forget }: { forget?: boolean },
): Promise<void> {
  const booking = await findBooking(container, reference);
  if (!booking) return;
  if (bookingState(booking) === "asking") throw refusal("Pudo is still being asked. Please wait.");
  if (!forget && booking.shipment_id && parcelStage(booking.courier_status) !== "ended") {
    await cancelShipment(booking.shipment_id);
  }
  await container.resolve(LOCKER_MODULE).deleteBookings(booking.id);
}
