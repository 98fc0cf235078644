import type { OwnerOrder } from "./owner-schemas.ts";
import { PROGRESS_STATUSES, type ProgressStatus } from "./status.ts";

export type NextStep =
  | { kind: "link" | "payment" | "payfast" | "decision" | "nothing" }
  | { kind: "status"; status: ProgressStatus };

type Facts = Pick<
  OwnerOrder,
  | "status"
  | "final"
  | "left_to_buyer"
  | "may_start"
  | "on_deposit"
  | "amount_due"
  | "payment_state"
  | "concerns"
>;

/** A deposit pays for the work up to packing. Sending it out is another matter. */
export const needsBalance = (status: ProgressStatus | undefined): boolean =>
  status === "couriered" || status === "received";

/** The one thing that an order waits for. Any other stays possible. */
export function nextStep(order: Facts): NextStep {
  if (order.status === "cancelled") return { kind: "nothing" };
  if (order.concerns.some(({ kind }) => kind === "refunded_in_full")) return { kind: "decision" };
  const status = order.final
    ? undefined
    : PROGRESS_STATUSES[PROGRESS_STATUSES.indexOf(order.status) + 1];
  const isUnstarted = order.status === "pending" && !order.may_start;
  if (order.left_to_buyer && isUnstarted) return { kind: "link" };

  // An unpaid order that the owner has moved on is being made on trust, up to its handing over.
  const isLeaving = order.on_deposit && needsBalance(status);
  if (order.amount_due > 0 && (isUnstarted || isLeaving || !status)) {
    // A mark on top of the payment that PayFast is confirming would count the money twice.
    return { kind: order.payment_state === "confirming" ? "payfast" : "payment" };
  }
  return status ? { kind: "status", status } : { kind: "nothing" };
}
