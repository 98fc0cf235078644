import type { PaymentState } from "@lbl/domain/money/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { type OrderStatus, statusLabel } from "@lbl/domain/order/status";
import { StatusBadge } from "@medusajs/ui";
import type { ComponentProps, ReactNode } from "react";

type Tone = ComponentProps<typeof StatusBadge>["color"];

const STATUS_TONES: Record<OrderStatus, Tone> = {
  pending: "grey",
  confirmed: "blue",
  started_printing: "orange",
  finished_printing: "orange",
  packed: "purple",
  couriered: "blue",
  received: "green",
  cancelled: "red",
};

const PAYMENT_BADGES: Record<PaymentState, [string, Tone]> = {
  awaiting_transfer: ["Awaiting transfer", "orange"],
  awaiting_payfast: ["Awaiting PayFast", "orange"],
  confirming: ["Confirming", "blue"],
  paid: ["Paid", "green"],
  refund_owed: ["Refund owed", "red"],
  refunded: ["Refunded", "grey"],
  nothing_due: ["Not paid", "grey"],
};

const CONCERN_BADGES: Partial<Record<OwnerOrder["concerns"][number]["kind"], string>> = {
  short: "Paid in part",
  over: "Paid too much",
  double: "Paid twice",
  overdue: "Overdue",
  refund_unconfirmed: "Refund unconfirmed",
  refunded_in_full: "Refunded in full",
};

export function OrderStatusBadge({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <StatusBadge color={STATUS_TONES[order.status]} className="whitespace-nowrap">
      {statusLabel(order.status, order.delivery.method)}
    </StatusBadge>
  );
}

function plainState(order: OwnerOrder): [string, Tone] {
  if (order.left_to_buyer) return ["Awaiting buyer", "orange"];
  if (order.on_deposit && order.payment_state !== "confirming")
    return order.balance_asked ? ["Balance due", "orange"] : ["Deposit paid", "blue"];
  if (order.replaces && order.total === 0) return ["Sent again, free", "grey"];
  return PAYMENT_BADGES[order.payment_state];
}

/** Trouble with the money takes the place of its plain state. */
export function PaymentBadge({ order }: { order: OwnerOrder }): ReactNode {
  const trouble = order.concerns.map(({ kind }) => CONCERN_BADGES[kind]).find(Boolean);
  const [label, tone] = plainState(order);
  return (
    <StatusBadge color={trouble ? "red" : tone} className="whitespace-nowrap">
      {trouble ?? label}
    </StatusBadge>
  );
}
