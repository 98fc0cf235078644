import { bookingTrouble } from "@lbl/domain/delivery/booking-trouble";
import { type Goods, isMeasured, smallestBox } from "@lbl/domain/delivery/boxes";
import type { Parcel } from "@lbl/domain/delivery/courier-schemas";
import { parcelStage } from "@lbl/domain/delivery/parcel-stage";
import { type NewLine, printIdOf, unitsOf } from "@lbl/domain/line/line";
import type { Order } from "@lbl/domain/order/order";
import { toRand } from "@lbl/domain/values/rand";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { hasPudoKey, PUDO_TIME_OUT_MS } from "../../clients/pudo/api";
import { LOCKER_MODULE } from "../../modules/locker";
import type { Booking } from "../../modules/locker/models/booking";
import { lineDetailsReader } from "../catalog/offers";
import { detailsOf, readPrints } from "../custom-print/custom-prints";

type BookingRow = InferTypeOf<typeof Booking>;

/** Stands in for the courier's status when it never gave one. */
export const NO_ANSWER = "no-answer";

export async function findBooking(
  container: MedusaContainer,
  reference: string,
): Promise<BookingRow | undefined> {
  const [booking] = await container.resolve(LOCKER_MODULE).listBookings({ reference });
  return booking;
}

/** A request that is older than its time-out was cut short by a crash. */
export function bookingState(booking: BookingRow): NonNullable<Parcel["booking"]>["state"] {
  if (booking.shipment_id) return "booked";
  const isOver = Date.now() - booking.created_at.getTime() > 2 * PUDO_TIME_OUT_MS;
  return isOver || booking.courier_status === NO_ANSWER ? "unknown" : "asking";
}

/** Each line's units, with the size and weight that its product or print has now. */
export async function readGoods(container: MedusaContainer, lines: NewLine[]): Promise<Goods[]> {
  const printIds = lines.flatMap((line) => printIdOf(line) ?? []);
  const [detailsOfLine, prints] = await Promise.all([
    lineDetailsReader(container, lines),
    readPrints(container, printIds, { withDeleted: true }),
  ]);
  return lines
    .filter(({ goods, making }) => goods.kind !== "setup" && making !== null)
    .map((line) => {
      const units = unitsOf(line);
      const { goods, making } = line;
      if (goods.kind === "upload")
        return { units, dimensions: goods.dimensions, weight: `${making?.grams ?? 0} g` };
      const print = prints.find(({ number }) => number === printIdOf(line));
      if (print) return { units, ...detailsOf(print) };
      const { dimensions = null, weight = null } = detailsOfLine(line) ?? {};
      return { units, dimensions, weight };
    });
}

export async function readParcel(
  container: MedusaContainer,
  { reference, lines, status, delivery, waybill_number }: Order,
): Promise<Parcel> {
  const [booking, goods] = await Promise.all([
    findBooking(container, reference),
    readGoods(container, lines),
  ]);
  return {
    suggested_box: smallestBox(goods),
    measured: goods.every(isMeasured),
    can_book: hasPudoKey(),
    booking: booking
      ? {
          state: bookingState(booking),
          box: booking.box,
          waybill_number: booking.waybill_number,
          pin: booking.pin,
          price: booking.cents === null ? null : toRand(booking.cents),
          courier_status: booking.courier_status,
          stage: parcelStage(booking.courier_status),
          trouble: bookingTrouble({
            status,
            delivery_method: delivery.method,
            waybill_number,
            courier_status: booking.courier_status,
          }),
        }
      : null,
  };
}
