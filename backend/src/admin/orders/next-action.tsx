import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { PROGRESS_STATUSES, type ProgressStatus, statusLabel } from "@lbl/domain/order/status";
import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useShowDialog } from "../page/dialog";
import { TAP_TARGET } from "../page/tap-target";
import { MarkPaidDialog } from "./dialogs/paid-dialogs";
import { useStatusChange } from "./status-change";

export function nextStatus({ status }: OwnerOrder): ProgressStatus | undefined {
  return status === "cancelled"
    ? undefined
    : PROGRESS_STATUSES[PROGRESS_STATUSES.indexOf(status) + 1];
}

export function MarkPaidButton({ order }: { order: OwnerOrder }): ReactNode {
  const show = useShowDialog();
  return (
    <Button
      variant="secondary"
      className={TAP_TARGET}
      onClick={() => show(<MarkPaidDialog order={order} />)}
    >
      Mark paid
    </Button>
  );
}

export function NextStatusButton({ order }: { order: OwnerOrder }): ReactNode {
  const { move, isPending } = useStatusChange(order);
  const status = nextStatus(order);
  if (!status || order.final) return null;
  return (
    <Button
      variant="secondary"
      className={TAP_TARGET}
      isLoading={isPending}
      onClick={() => move({ status })}
    >
      Mark {statusLabel(status, order.delivery.method).toLowerCase()}
    </Button>
  );
}
