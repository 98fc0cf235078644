import { detailsRequest } from "@lbl/domain/order/owner-requests";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { BookingNotice } from "../../courier/booking-notice";
import { FormDialog } from "../../page/dialog";
import { DeliveryFields, deliveryValues } from "../delivery-fields";
import { useOrderAction } from "../order-queries";
import { useRequestForm } from "./request-form";

export function DeliveryDialog({ order }: { order: OwnerOrder }): ReactNode {
  const details = useOrderAction(order.reference, "details");
  const form = useRequestForm(detailsRequest, { delivery: deliveryValues(order.delivery) });
  const charge = `The shipping charge stays ${formatRand(order.shipping_total)}.`;
  const advice = order.goods_have_left ? charge : `${charge} To change that too, edit the items.`;

  return (
    <FormDialog
      form={form}
      title="Correct delivery"
      description={
        order.left_to_buyer === "delivery"
          ? "Its shipping is added to the total, unless you waived it."
          : advice
      }
      confirm="Save"
      failure="The delivery was not saved."
      send={async (values) => {
        await details.mutateAsync(detailsRequest.parse(values));
        toast.success("Delivery saved");
      }}
    >
      <BookingNotice reference={order.reference}>
        It keeps the old address: cancel it under Parcel, and book again if need be.
      </BookingNotice>
      <DeliveryFields current={order.delivery} />
    </FormDialog>
  );
}
