import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ProgressStatus } from "@lbl/domain/order/status";
import { Button, clx, toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { useOrdersWrite } from "../orders/order-queries";
import {
  type Move,
  asksFirst,
  needsWaybill,
  STATUS_FAILURE,
  statusUpdated,
  UnpaidDialog,
} from "../orders/status-change";
import { STATUS_BUTTONS } from "../orders/wording";
import { useShowDialog } from "../page/dialog";
import { TAP_TARGET } from "../page/tap-target";

function useTellBuyer({ reference }: OwnerOrder): [(move: Move) => Promise<void>, boolean] {
  const write = useOrdersWrite(async ({ move, tab }: { move: Move; tab: Window | null }) => {
    const { order } = await callAdmin("POST /admin/shop/orders/:reference/status", {
      reference,
      body: move,
    });
    toast.success(statusUpdated(order), { description: reference });
    const chat = await callAdmin("POST /admin/shop/orders/:reference/whatsapp", { reference });
    (tab ?? window).location.href = chat.url;
  });

  const tell = async (move: Move): Promise<void> => {
    // Phones allow a new tab only during the tap itself, so it is opened first and steered later.
    const tab = window.open();
    if (tab) tab.opener = null;
    await write.mutateAsync({ move, tab }).catch((error: unknown) => {
      tab?.close();
      throw error;
    });
  };
  return [tell, write.isPending];
}

/** One tap sets the status and opens the buyer's chat with the message filled in. */
export function UpdateButtons({
  order,
  waybill,
}: {
  order: OwnerOrder;
  waybill: string;
}): ReactNode {
  const show = useShowDialog();
  const [tell, isPending] = useTellBuyer(order);
  const isCouriered = needsWaybill(order, "couriered");

  const tap = (status: ProgressStatus): void => {
    const send = (): Promise<void> => tell({ status, waybill_number: waybill });
    if (asksFirst(order, status) && status !== order.status)
      show(<UnpaidDialog order={order} send={send} />);
    else
      send().catch((error: Error) => toast.error(STATUS_FAILURE, { description: error.message }));
  };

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
          onClick={() => tap(status)}
        >
          {isCouriered ? label : collection}
        </Button>
      ))}
    </div>
  );
}
