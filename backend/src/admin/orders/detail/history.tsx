import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { statusLabel } from "@lbl/domain/order/status";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../../page/section";

export function History({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <ol reversed aria-label="History" className={clx(ROW, "txt-small flex flex-col gap-2")}>
      {order.history.toReversed().map(({ id, status, waybill_number, timestamp, undone_at }) => (
        <li key={id} className="text-ui-fg-subtle flex justify-between gap-3">
          <span className="wrap-anywhere">
            <span className={undone_at ? "line-through" : "text-ui-fg-base font-medium"}>
              {statusLabel(status, order.delivery.method)}
            </span>
            {waybill_number && ` ${waybill_number}`}
            {undone_at && " (undone)"}
          </span>
          <time dateTime={timestamp} className="whitespace-nowrap tabular-nums">
            {formatDateTime(timestamp)}
          </time>
        </li>
      ))}
    </ol>
  );
}
