import type { OwnerOrder } from "./owner-schemas.ts";
import { PROGRESS_STATUSES, type ProgressStatus } from "./status.ts";

export type NextStep =
  { kind: "link" | "payment" | "nothing" } | { kind: "status"; status: ProgressStatus };

type Facts = Pick<
  OwnerOrder,
  "status" | "final" | "left_to_buyer" | "may_start" | "on_deposit" | "amount_due"
>;

/** The one thing that an order waits for. Any other stays possible. */
export function nextStep(order: Facts): NextStep {
  if (order.status === "cancelled") return { kind: "nothing" };
  const status = order.final
    ? undefined
    : PROGRESS_STATUSES[PROGRESS_STATUSES.indexOf(order.status) + 1];
  const isUnstarted = order.status === "pending" && !order.may_start;
  if (order.left_to_buyer && isUnstarted) return { kind: "link" };

  // An unpaid order that the owner has moved on is being made on trust, up to its handing over.
  const isLeaving = order.on_deposit ? status === "couriered" || status === "received" : false;
  if (order.amount_due > 0 && (isUnstarted || isLeaving || !status)) return { kind: "payment" };
  return status ? { kind: "status", status } : { kind: "nothing" };
}
