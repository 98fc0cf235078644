import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { clx, Switch } from "@medusajs/ui";
import type { ComponentProps, ReactNode } from "react";
import { useShowDialog } from "../page/dialog";
import { TAP_TARGET } from "../page/tap-target";
import { MarkPaidDialog, UndoPaidDialog } from "./dialogs/paid-dialogs";
import { useOrderAction } from "./order-queries";

interface Props {
  order: OwnerOrder;
  /** In a table, the column's heading is the label. */
  bare?: boolean;
}

type ToggleProps = Props & ComponentProps<typeof Switch> & { label: string };

function Toggle({ order, bare, label, ...control }: ToggleProps): ReactNode {
  return (
    <label className={clx("txt-compact-small flex w-fit items-center gap-2 py-1", TAP_TARGET)}>
      <Switch aria-label={`${label}: ${order.reference}`} {...control} />
      {!bare && label}
    </label>
  );
}

/** Only a payment that the owner recorded can be switched off again. */
export function PaidToggle({ order, bare }: Props): ReactNode {
  const show = useShowDialog();
  return (
    <Toggle
      {...{ order, bare }}
      label="Paid"
      checked={order.paid}
      disabled={order.paid ? !order.can_undo_paid : order.status === "cancelled"}
      onCheckedChange={(paid) =>
        show(paid ? <MarkPaidDialog order={order} /> : <UndoPaidDialog order={order} />)
      }
    />
  );
}

export function DeliveredToggle({ order, bare }: Props): ReactNode {
  const failure = "There was an error updating the order delivered status.";
  const { mutate, isPending } = useOrderAction(order.reference, "delivered", failure);
  return (
    <Toggle
      {...{ order, bare }}
      label="Delivered"
      checked={order.delivered}
      disabled={order.final}
      onCheckedChange={(delivered) => isPending || mutate({ delivered })}
    />
  );
}
