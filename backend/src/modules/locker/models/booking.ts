import { model } from "@medusajs/framework/utils";

/**
 * An order's parcel at the courier. The row is written before the courier is asked, so one without
 * a `shipment_id` is a request whose outcome is not known.
 */
export const Booking = model.define("locker_booking", {
  id: model.id({ prefix: "book" }).primaryKey(),
  reference: model.text().unique(),
  box: model.text(),
  shipment_id: model.text().nullable(),
  waybill_number: model.text().nullable(),
  /** Opens the locker for the drop-off. For the owner's eyes only. */
  pin: model.text().nullable(),
  cents: model.number().nullable(),
  /** The courier's own word for where the parcel is. */
  courier_status: model.text().nullable(),
});
