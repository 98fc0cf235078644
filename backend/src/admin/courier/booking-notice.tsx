import { Alert } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useParcel } from "./parcel-query";

/** For a dialog whose change does not reach Pudo. It shows only while the order has a live booking. */
export function BookingNotice({
  reference,
  children,
}: {
  reference: string;
  children: string;
}): ReactNode {
  const booking = useParcel(reference).data?.parcel.booking;
  if (!booking || booking.stage === "ended" || booking.stage === "received") return null;
  return (
    <Alert variant="warning" className="wrap-anywhere">
      {booking.state === "booked" ? "This order has" : "This order may have"} a Pudo booking
      {booking.waybill_number && `, ${booking.waybill_number}`}. {children}
    </Alert>
  );
}
