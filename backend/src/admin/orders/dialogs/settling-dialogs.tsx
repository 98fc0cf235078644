import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../page/dialog";
import { useOrderAction } from "../order-queries";

const FAILURE = "That was not saved.";

export function KeepDialog({ order }: { order: OwnerOrder }): ReactNode {
  const keep = useOrderAction(order.reference, "keep-excess");
  const amount = order.amount_owed_back;
  return (
    <ConfirmDialog
      title={`Keep the extra ${formatRand(amount)}?`}
      description={`Do this only if ${order.customer_name} agrees. You can still undo it, or refund it.`}
      confirm="Keep it"
      failure={FAILURE}
      send={() => keep.mutateAsync({ amount })}
    />
  );
}

export function WriteOffDialog({ order }: { order: OwnerOrder }): ReactNode {
  const writeOff = useOrderAction(order.reference, "write-off");
  const amount = order.amount_due;
  return (
    <ConfirmDialog
      title={`Write off ${formatRand(amount)}?`}
      description={`${order.reference} then counts as paid, and is invoiced for what ${order.customer_name} has paid. You can undo it.`}
      confirm="Write it off"
      failure={FAILURE}
      send={() => writeOff.mutateAsync({ amount })}
    />
  );
}

export function GoesOutDialog({ order }: { order: OwnerOrder }): ReactNode {
  const goesOut = useOrderAction(order.reference, "goes-out");
  return (
    <ConfirmDialog
      title={`Does ${order.reference} still go out?`}
      description={`It goes back among your work, and ${order.customer_name} ${order.paid ? "gets it for nothing" : `still owes ${formatRand(order.amount_due)}`}.`}
      confirm="It still goes out"
      failure={FAILURE}
      send={() => goesOut.mutateAsync(undefined)}
    />
  );
}
