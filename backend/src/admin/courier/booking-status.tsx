import { urlOf } from "@lbl/domain/api/calls";
import type { Parcel } from "@lbl/domain/delivery/courier-schemas";
import type { ParcelStage } from "@lbl/domain/delivery/parcel-stage";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Alert, Button, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useStatusChange } from "../orders/status-change";
import { TAP_TARGET } from "../page/tap-target";
import { DropBooking } from "./drop-booking";

const STAGES: Record<ParcelStage, string> = {
  booked: "Booked: drop it at any locker",
  on_its_way: "On its way",
  in_locker: "Waiting for the buyer to fetch it",
  received: "The buyer has it",
  problem: "Pudo reports a problem",
  ended: "This booking has ended",
};

interface Props {
  order: OwnerOrder;
  booking: NonNullable<Parcel["booking"]>;
}

function headline({ stage, courier_status, trouble }: Props["booking"]): string {
  if (trouble === "unneeded") return "Still booked with Pudo, but this order needs no parcel";
  if (stage) return STAGES[stage];
  return courier_status ? "Unknown status: look it up in Pudo's portal" : STAGES.booked;
}

export function BookingStatus({ order, booking }: Props): ReactNode {
  const { state, stage, box, waybill_number, pin, price, courier_status, trouble } = booking;
  const { reference } = order;
  const { move } = useStatusChange(order);
  const isUnneeded = trouble === "unneeded";

  if (state === "asking") return <Text role="status">Asking Pudo...</Text>;
  if (state === "unknown") {
    if (order.waybill_number) return <Text>Waybill {order.waybill_number}</Text>;
    return (
      <>
        <Alert variant="warning">
          Pudo did not answer, so the booking may exist. Look for {order.reference} in Pudo's
          portal. If it is there,{" "}
          {isUnneeded ? "cancel it." : "type its waybill number when you mark the order couriered."}
        </Alert>
        <DropBooking reference={reference} way={isUnneeded ? "settled" : "neverMade"} />
      </>
    );
  }
  const isWaiting = stage !== "on_its_way" && stage !== "in_locker" && stage !== "received";
  return (
    <>
      <div>
        <Text weight="plus" className={trouble ? "text-ui-fg-error" : undefined}>
          {headline(booking)} {courier_status && `(${courier_status})`}
        </Text>
        <Text>
          Box {box}
          {price !== null && `, ${formatRand(price)}`}
        </Text>
        {waybill_number && <Text>Waybill {waybill_number}</Text>}
        {pin && <Text>Your drop-off PIN: {pin}</Text>}
      </div>
      <div className="flex flex-wrap gap-2">
        {waybill_number &&
          waybill_number !== order.waybill_number &&
          !order.final &&
          !isUnneeded && (
            <Button
              className={TAP_TARGET}
              onClick={() => move({ status: "couriered", waybill_number })}
            >
              Dropped off
            </Button>
          )}
        {!isUnneeded && (
          <Button asChild variant="secondary" className={TAP_TARGET}>
            <a
              href={urlOf("GET /admin/shop/orders/:reference/label", { reference })}
              target="_blank"
              rel="noreferrer"
            >
              Download label
            </a>
          </Button>
        )}
        {isWaiting && <DropBooking reference={reference} way="cancel" />}
        {trouble && <DropBooking reference={reference} way="settled" />}
      </div>
    </>
  );
}
