import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { needsWaybill, useStatusChange } from "../orders/status-change";
import { STATUS_BUTTONS } from "../orders/wording";
import { TAP_TARGET } from "../page/tap-target";

/** One tap sets the status and opens the buyer's chat with the message filled in. */
export function UpdateButtons({
  order,
  waybill,
}: {
  order: OwnerOrder;
  waybill: string;
}): ReactNode {
  const { move, isPending } = useStatusChange(order);
  const isCouriered = needsWaybill(order, "couriered");

  return (
    <div className="grid grid-cols-3 gap-2">
      {STATUS_BUTTONS.map(({ status, label, collection = label }) => (
        <Button
          key={status}
          size="small"
          variant={status === order.status ? "primary" : "secondary"}
          aria-current={status === order.status}
          className={clx(TAP_TARGET, "w-full px-1")}
          disabled={isPending || (needsWaybill(order, status) && !waybill.trim())}
          onClick={() => move({ status, waybill_number: waybill, tell: true })}
        >
          {isCouriered ? label : collection}
        </Button>
      ))}
    </div>
  );
}
