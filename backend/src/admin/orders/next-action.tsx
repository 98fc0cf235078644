import { nextStep } from "@lbl/domain/order/next-step";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { type ProgressStatus, statusLabel } from "@lbl/domain/order/status";
import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useShowDialog } from "../page/dialog";
import { TAP_TARGET } from "../page/tap-target";
import { MarkPaidDialog } from "./dialogs/paid-dialogs";
import { useStatusChange } from "./status-change";

export const markAs = ({ delivery }: OwnerOrder, status: ProgressStatus): string =>
  `Mark ${statusLabel(status, delivery.method).toLowerCase()}`;

interface Props {
  order: OwnerOrder;
  variant?: "primary" | "secondary";
  className?: string;
}

export function MarkPaidButton(props: Props): ReactNode {
  const { order, variant = "secondary", className = TAP_TARGET } = props;
  const show = useShowDialog();
  return (
    <Button {...{ variant, className }} onClick={() => show(<MarkPaidDialog order={order} />)}>
      Mark paid
    </Button>
  );
}

/** For an order in a list. */
export function NextStepButton({ order }: { order: OwnerOrder }): ReactNode {
  const { move, isPending } = useStatusChange(order);
  const step = nextStep(order);
  if (step.kind === "link" || step.kind === "payment") return <MarkPaidButton order={order} />;
  if (step.kind !== "status") return null;
  return (
    <Button
      variant="secondary"
      className={TAP_TARGET}
      isLoading={isPending}
      onClick={() => move({ status: step.status })}
    >
      {markAs(order, step.status)}
    </Button>
  );
}
