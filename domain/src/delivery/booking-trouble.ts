import type { OrderStatus } from "../order/status.ts";
import type { DeliveryMethod } from "./methods.ts";
import { parcelStage } from "./parcel-stage.ts";

export const BOOKING_TROUBLES = ["unneeded", "problem"] as const;

export type BookingTrouble = (typeof BOOKING_TROUBLES)[number];

export interface ShippedOrder {
  status: OrderStatus;
  delivery_method: DeliveryMethod;
  /** The order's own, which it has once it is marked couriered. */
  waybill_number: string | null;
  courier_status: string | null;
}

/** What the owner must see to about a booking. It is worked out, so no way of ending an order misses it. */
export function bookingTrouble(order: ShippedOrder): BookingTrouble | null {
  const stage = parcelStage(order.courier_status);
  if (stage === "ended" || stage === "received") return null;
  if (order.status === "cancelled" || order.delivery_method === "free-collection") {
    const wasUsed = order.waybill_number !== null && stage !== "booked";
    return wasUsed ? null : "unneeded";
  }
  return stage === "problem" && order.status !== "received" ? "problem" : null;
}
