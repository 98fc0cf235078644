import { detailsRequest } from "@lbl/domain/order/owner-requests";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { CustomerFields } from "../../counter/customer-fields";
import { BookingNotice } from "../../courier/booking-notice";
import { FormDialog } from "../../page/dialog";
import { useOrderAction } from "../order-queries";
import { useRequestForm } from "./request-form";

export function ContactDialog({ order }: { order: OwnerOrder }): ReactNode {
  const details = useOrderAction(order.reference, "details");
  const customer = { ...order.customer, phone: formatPhone(order.customer.phone) };
  const form = useRequestForm(detailsRequest, { customer });
  return (
    <FormDialog
      form={form}
      title="Correct contact details"
      description={`Messages about ${order.reference} go to these from now on.`}
      confirm="Save"
      failure="The details were not saved."
      send={async (body) => {
        await details.mutateAsync(body);
        toast.success("Contact details saved");
      }}
    >
      <BookingNotice reference={order.reference}>
        It keeps the old details, and Pudo sends the PIN to them.
      </BookingNotice>
      <CustomerFields />
    </FormDialog>
  );
}
