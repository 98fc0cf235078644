import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { type ProgressStatus, statusLabel } from "@lbl/domain/order/status";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { ArrowUturnLeft, Check } from "@medusajs/icons";
import { Button, clx, Input, Label, Text } from "@medusajs/ui";
import { type ReactNode, useId } from "react";
import { ROW, Section } from "../../page/section";
import { TAP_FIELD, TAP_TARGET } from "../../page/tap-target";
import { nextStatus } from "../next-action";
import { needsWaybill, useStatusChange } from "../status-change";
import { DeliveredToggle } from "../toggles";
import type { WaybillBox } from "../use-waybill";
import { STATUS_BUTTONS } from "../wording";

interface Props {
  order: OwnerOrder;
  box: WaybillBox;
}

function StatusButtons({ order, box }: Props): ReactNode {
  const { move, undo, isPending } = useStatusChange(order);
  const waybillId = useId();
  const byCourier = needsWaybill(order, "couriered");
  const waybill = box.value;
  const undoable = order.undo_entry_id;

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
              variant={status === nextStatus(order) ? "primary" : "secondary"}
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

export function StatusSection({ order, box }: Props): ReactNode {
  const ended = order.closed_at
    ? `was closed on ${formatDateTime(order.closed_at)}`
    : "is cancelled";
  return (
    <Section title="Status">
      {order.final ? (
        <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
          This order {ended}, so its status can no longer change.
        </Text>
      ) : (
        <StatusButtons order={order} box={box} />
      )}
    </Section>
  );
}
