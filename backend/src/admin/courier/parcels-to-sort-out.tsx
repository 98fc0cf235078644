import { KEY_REFUSED } from "@lbl/domain/delivery/pudo-key";
import type { Today } from "@lbl/domain/today/schemas";
import type { ReactNode } from "react";
import { orderPage } from "../orders/order-queries";
import { Section } from "../page/section";
import { GoTo, ToDo } from "../today/to-do";

/** For Today. It takes no room while all is well. */
export function ParcelsToSortOut({ key_refused, bookings }: Today["courier"]): ReactNode {
  if (!key_refused && bookings.length === 0) return null;
  return (
    <Section title="Parcels to sort out">
      <ul className="divide-y">
        {key_refused && <ToDo title="Booking and tracking have stopped" detail={KEY_REFUSED} />}
        {bookings.map(({ reference, trouble, courier_status }) => (
          <ToDo
            key={reference}
            title={reference}
            detail={
              trouble === "unneeded"
                ? "It no longer needs a parcel. Cancel its Pudo booking."
                : `Pudo reports a problem (${courier_status}).`
            }
          >
            <GoTo to={orderPage(reference)}>Sort out</GoTo>
          </ToDo>
        ))}
      </ul>
    </Section>
  );
}
