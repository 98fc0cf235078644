import type { Parcel } from "@lbl/domain/api/owner-courier";
import type { OwnerOrder } from "@lbl/domain/api/owner-order";
import type { ParcelStage } from "@lbl/domain/courier/parcel-stage";
import { formatRand } from "@lbl/domain/money";
import { Alert, Button, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { adminApi } from "../admin-api";
import { orderUrl, useOrdersWrite } from "../orders/order-queries";
import { useStatusChange } from "../orders/status-change";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { TAP_TARGET } from "../page/tap-target";

const STAGES: Record<ParcelStage, string> = {
  booked: "Booked: drop it at any locker",
  on_its_way: "On its way",
  in_locker: "Waiting in the locker",
  received: "The buyer has it",
  problem: "Pudo reports a problem",
  ended: "This booking has ended",
};

const CANCEL = {
  title: "Cancel this booking?",
  description: "Its label and PIN stop working. The order stays as it is.",
  confirm: "Cancel booking",
};

const FORGET = {
  title: "Is there no booking in Pudo's portal?",
  description: "If there is one, booking again makes you pay twice.",
  confirm: "There is none",
};

interface Props {
  order: OwnerOrder;
  booking: NonNullable<Parcel["booking"]>;
}

export function BookingStatus({ order, booking }: Props): ReactNode {
  const { state, stage, box, waybill_number, pin, price, courier_status } = booking;
  const url = orderUrl(order.reference);
  const show = useShowDialog();
  const { move } = useStatusChange(order);
  const drop = useOrdersWrite(() => adminApi.delete(`${url}/booking`));
  const dropButton = (wording: typeof CANCEL): ReactNode => (
    <Button
      variant="secondary"
      className={TAP_TARGET}
      onClick={() =>
        show(
          <ConfirmDialog
            {...wording}
            dismiss="Back"
            failure="The booking is still there"
            send={() => drop.mutateAsync(undefined)}
          />,
        )
      }
    >
      {wording.confirm}
    </Button>
  );

  if (state === "asking") return <Text role="status">Asking Pudo...</Text>;
  if (state === "unknown") {
    if (order.waybill_number) return <Text>Waybill {order.waybill_number}</Text>;
    return (
      <>
        <Alert variant="warning">
          Pudo did not answer, so the booking may exist. Look for {order.reference} in Pudo's
          portal. If it is there, type its waybill number when you mark the order couriered.
        </Alert>
        {dropButton(FORGET)}
      </>
    );
  }
  const isWaiting = stage !== "on_its_way" && stage !== "in_locker" && stage !== "received";
  return (
    <>
      <div>
        <Text weight="plus" className={stage === "problem" ? "text-ui-fg-error" : undefined}>
          {STAGES[stage ?? "booked"]} {courier_status && `(${courier_status})`}
        </Text>
        <Text>
          Box {box}
          {price !== null && `, ${formatRand(price)}`}
        </Text>
        {waybill_number && <Text>Waybill {waybill_number}</Text>}
        {pin && <Text>Your drop-off PIN: {pin}</Text>}
      </div>
      <div className="flex flex-wrap gap-2">
        {waybill_number && waybill_number !== order.waybill_number && !order.final && (
          <Button
            className={TAP_TARGET}
            onClick={() => move({ status: "couriered", waybill_number })}
          >
            Dropped off
          </Button>
        )}
        <Button asChild variant="secondary" className={TAP_TARGET}>
          <a href={`${url}/label`} target="_blank" rel="noreferrer">
            Download label
          </a>
        </Button>
        {isWaiting && dropButton(CANCEL)}
      </div>
    </>
  );
}
