import { type ShippedOrder, bookingTrouble } from "@lbl/domain/delivery/booking-trouble";
import type { TroubledBooking } from "@lbl/domain/delivery/courier-schemas";
import { COURIER_STATUSES } from "@lbl/domain/delivery/parcel-stage";
import type { Today } from "@lbl/domain/today/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { hasPudoKey } from "../../clients/pudo/api";
import { selectRows } from "../../runtime/database";
import { readLastSync } from "./locker-list";

/** Those of deleted orders too. */
const LIVE_BOOKINGS = `
  select reference, status, delivery_method, shop_order.waybill_number, courier_status
  from locker_booking booking join shop_order using (reference)
  where booking.deleted_at is null and shop_order.deleted_at is null and closed_at is null
    and coalesce(courier_status, '') <> all(:over)
  order by booking.id`;

export async function listTroubledBookings(container: MedusaContainer): Promise<TroubledBooking[]> {
  const over = [...COURIER_STATUSES.received, ...COURIER_STATUSES.ended];
  const rows = await selectRows<ShippedOrder & { reference: string }>(container, LIVE_BOOKINGS, {
    over,
  });
  return rows.flatMap((row) => {
    const trouble = bookingTrouble(row);
    return trouble ? { reference: row.reference, trouble, courier_status: row.courier_status } : [];
  });
}

export async function readCourierTrouble(container: MedusaContainer): Promise<Today["courier"]> {
  return {
    key_refused: hasPudoKey() && (await readLastSync(container)).key_refused,
    bookings: await listTroubledBookings(container),
  };
}
