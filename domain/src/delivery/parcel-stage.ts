import type { Clock, OrderChange } from "../order/change.ts";
import { isFinal, type Order } from "../order/order.ts";
import { setStatus } from "../order/progress.ts";
import { ORDER_STATUSES } from "../order/status.ts";

export const PARCEL_STAGES = [
  "booked",
  "on_its_way",
  "in_locker",
  "received",
  "problem",
  "ended",
] as const;

export type ParcelStage = (typeof PARCEL_STAGES)[number];

/** Whole values only: `collected` is the courier, not the buyer. */
export const COURIER_STATUSES: Record<ParcelStage, string[]> = {
  booked: [
    "quote-pending",
    "submitted",
    "deposit-pending",
    "collection-assigned",
    "collection-unassigned",
  ],
  on_its_way: [
    "customer-deposited",
    "courier-collected",
    "collected",
    "at-hub",
    "in-transit",
    "at-destination-hub",
    "delivery-assigned",
    "out-for-delivery",
  ],
  in_locker: ["in-locker", "ready-for-pickup"],
  received: ["customer-collected", "delivered", "collected-from-locker", "collected-from-counter"],
  problem: [
    "payment-failed",
    "collection-rejected",
    "collection-exception",
    "collection-failed",
    "collection-failed-attempt",
    "on-hold",
    "delivery-exception",
    "delivery-failed-attempt",
    "delivery-rejected",
    "undeliverable",
    "returned-to-hub",
    "returned-to-sender",
  ],
  ended: ["cancelled", "cancel-booking-expired"],
};

/** Null for a status that the shop does not know. */
export function parcelStage(courierStatus: string | null): ParcelStage | null {
  return (
    PARCEL_STAGES.find((stage) => COURIER_STATUSES[stage].includes(courierStatus ?? "")) ?? null
  );
}

/** Moves an order on with its parcel, only forwards. A "received" that the owner undid stays undone. */
export function followParcel(
  order: Order,
  { courier_status, waybill_number }: { courier_status: string; waybill_number: string },
  clock: Clock,
): OrderChange {
  // The number was corrected while Pudo was being asked about the old one.
  if (order.waybill_number && order.waybill_number !== waybill_number) return { order };
  const stage = parcelStage(courier_status);
  if (stage !== "on_its_way" && stage !== "in_locker" && stage !== "received") return { order };
  const status = stage === "received" ? stage : "couriered";
  const isBehind = ORDER_STATUSES.indexOf(order.status) < ORDER_STATUSES.indexOf(status);
  const undone = order.history.findLast(({ undone_at }) => undone_at)?.status === "received";
  if (isFinal(order) || !isBehind || (undone && status === "received")) return { order };

  if (status === "couriered") return setStatus(order, { status, waybill_number }, clock);
  // The waybill is part of the history, even when the whole trip fell between two looks.
  const couriered = setStatus(order, { status: "couriered", waybill_number }, clock).order;
  return setStatus(couriered, { status }, clock);
}
