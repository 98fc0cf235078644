import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { type ProgressStatus, statusLabel } from "@lbl/domain/order/status";
import { ArrowUturnLeft, ChatBubble, Check } from "@medusajs/icons";
import { Button, clx, Input, Label } from "@medusajs/ui";
import { type ReactNode, useId } from "react";
import { Fold, ROW } from "../../page/section";
import { TAP_FIELD, TAP_TARGET } from "../../page/tap-target";
import { needsWaybill, useStatusChange } from "../status-change";
import { DeliveredToggle } from "../toggles";
import { useWaybill } from "../use-waybill";
import { STATUS_BUTTONS } from "../wording";
import { History } from "./history";

function StatusButtons({ order }: { order: OwnerOrder }): ReactNode {
  const box = useWaybill(order);
  const { move, undo, isPending } = useStatusChange(order);
  const waybillId = useId();
  const byCourier = needsWaybill(order, "couriered");
  const waybill = box.value;
  const undoable = order.undo_entry_id;
  const current = STATUS_BUTTONS.find(({ status }) => status === order.status);

  const canMoveTo = (status: ProgressStatus): boolean => {
    if (!needsWaybill(order, status)) return status !== order.status;
    // Couriering again corrects a mistyped waybill.
    const isNew = status !== order.status || waybill.trim() !== order.waybill_number;
    return waybill.trim() !== "" && isNew;
  };

  return (
    <>
      <div className={clx(ROW, "flex flex-col gap-3")}>
        <div className="grid grid-cols-3 gap-2">
          {STATUS_BUTTONS.map(({ status, label, collection = label }) => (
            <Button
              key={status}
              variant="secondary"
              className={clx(TAP_TARGET, "w-full px-1 aria-[current=step]:text-ui-fg-base")}
              aria-current={status === order.status && "step"}
              disabled={isPending || !canMoveTo(status)}
              onClick={() =>
                move({ status, waybill_number: needsWaybill(order, status) ? waybill : undefined })
              }
            >
              {status === order.status && <Check className="text-ui-tag-green-icon shrink-0" />}
              {byCourier ? label : collection}
            </Button>
          ))}
        </div>
        {byCourier && (
          <div className="flex flex-col gap-1">
            <Label htmlFor={waybillId} size="xsmall" className="text-ui-fg-subtle">
              Waybill number
            </Label>
            <Input
              id={waybillId}
              placeholder="Type it, then tap Courier"
              autoComplete="off"
              autoCapitalize="characters"
              maxLength={60}
              className={TAP_FIELD}
              value={waybill}
              onChange={(event) => box.type(event.target.value)}
            />
          </div>
        )}
        {order.customer.phone && current && (
          <Button
            variant="secondary"
            className={clx(TAP_TARGET, "max-sm:w-full")}
            disabled={isPending}
            onClick={() => move({ status: current.status, waybill_number: waybill, tell: true })}
          >
            <ChatBubble /> Send this status on WhatsApp
          </Button>
        )}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-3 px-4 py-1.5 md:px-6">
        <DeliveredToggle order={order} />
        <div className="flex flex-wrap">
          {undoable && (
            <Button
              variant="transparent"
              className={TAP_TARGET}
              disabled={isPending}
              onClick={() => undo(undoable)}
            >
              <ArrowUturnLeft /> Undo{" "}
              {statusLabel(order.status, order.delivery.method).toLowerCase()}
            </Button>
          )}
          {order.status !== "pending" && (
            <Button
              variant="transparent"
              className={TAP_TARGET}
              disabled={isPending}
              onClick={() => move({ status: "pending" })}
            >
              Back to pending
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

export function StatusSection({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <Fold title="Status" summary={statusLabel(order.status, order.delivery.method)}>
      {!order.final && <StatusButtons order={order} />}
      <History order={order} />
    </Fold>
  );
}
