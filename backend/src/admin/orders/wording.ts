import { describeAnswers, describeChoice } from "@lbl/domain/line/choice";
import type { OrderView, OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ProgressStatus } from "@lbl/domain/order/status";

export const VIEW_TITLES: Record<OrderView, string> = {
  awaiting_payment: "Awaiting payment",
  to_print: "To print",
  to_pack: "To pack",
  to_send: "To send",
};

export const STATUS_BUTTONS: { status: ProgressStatus; label: string; collection?: string }[] = [
  { status: "confirmed", label: "Confirm" },
  { status: "started_printing", label: "Printing" },
  { status: "finished_printing", label: "Finished" },
  { status: "packed", label: "Packed" },
  { status: "couriered", label: "Courier", collection: "Ready for collection" },
  { status: "received", label: "Received", collection: "Collected" },
];

/** `2 × Fox in Red; 1 × Rocket (3-pack) in 2 Red + 1 Blue` */
export function describeItems({ items }: OwnerOrder): string {
  return items
    .map((line) => {
      const choice = describeChoice(line);
      const perPack = line.colors && line.quantity > 1 ? " per pack" : "";
      const goods = `${line.quantity} × ${line.title}${choice && ` in ${choice}${perPack}`}`;
      return [goods, ...describeAnswers(line)].join(", ");
    })
    .join("; ");
}

export function describeDestination({ delivery, town, left_to_buyer }: OwnerOrder): string {
  if (left_to_buyer === "delivery") return "Delivery not chosen";
  if (delivery.method === "free-collection") return "Collection";
  return `${delivery.method === "locker-to-locker" ? "Locker" : "Door"}, ${town}`;
}
