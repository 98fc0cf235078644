import type { DeliveryMethod } from "../delivery/methods.ts";

/** The usual order of events. The owner may set them in any order. */
export const PROGRESS_STATUSES = [
  "pending",
  "confirmed",
  "started_printing",
  "finished_printing",
  "packed",
  "couriered",
  "received",
] as const;

export const ORDER_STATUSES = [...PROGRESS_STATUSES, "cancelled"] as const;

export type ProgressStatus = (typeof PROGRESS_STATUSES)[number];
export type OrderStatus = (typeof ORDER_STATUSES)[number];

const LABELS: Record<OrderStatus, { label: string; collection?: string }> = {
  pending: { label: "Pending" },
  confirmed: { label: "Confirmed" },
  started_printing: { label: "Started printing" },
  finished_printing: { label: "Finished printing" },
  packed: { label: "Packed" },
  couriered: { label: "Couriered", collection: "Ready for collection" },
  received: { label: "Received", collection: "Collected" },
  cancelled: { label: "Cancelled" },
};

export function statusLabel(status: OrderStatus, delivery?: DeliveryMethod): string {
  const { label, collection = label } = LABELS[status];
  return delivery === "free-collection" ? collection : label;
}
