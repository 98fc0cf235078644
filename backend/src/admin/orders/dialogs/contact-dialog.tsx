import { detailsRequest } from "@lbl/domain/order/owner-requests";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { CustomerFields } from "../../counter/customer-fields";
import { BookingNotice } from "../../courier/booking-notice";
import { ParagraphsField, SwitchField, TextField } from "../../forms/fields";
import { schemaResolver } from "../../forms/validation";
import { FormDialog } from "../../page/dialog";
import { type ActionBody, useOrderAction } from "../order-queries";

export function ContactDialog({ order }: { order: OwnerOrder }): ReactNode {
  const details = useOrderAction(order.reference, "details");
  const customer = { ...order.customer, phone: formatPhone(order.customer.phone) };
  const { name = "", address = "", vat_number, order_number } = order.company ?? {};
  const company = { name, address, vat_number: vat_number ?? "", order_number: order_number ?? "" };
  const defaultValues = { customer, company, for_company: order.company !== null };
  const toBody = (values: typeof defaultValues): ActionBody<"details"> => ({
    customer: values.customer,
    company: values.for_company ? values.company : null,
  });
  const form = useForm({ defaultValues, resolver: schemaResolver(detailsRequest, toBody) });
  const isForCompany = useWatch({ control: form.control, name: "for_company" });
  return (
    <FormDialog
      form={form}
      title="Correct contact details"
      description={`Messages about ${order.reference} go to these from now on.`}
      confirm="Save"
      failure="The details were not saved."
      send={async (values) => {
        await details.mutateAsync(toBody(values));
        toast.success("Contact details saved");
      }}
    >
      <BookingNotice reference={order.reference}>
        It keeps the old details, and Pudo sends the PIN to them.
      </BookingNotice>
      <CustomerFields />
      <SwitchField
        name="for_company"
        label="Invoice a company"
        hint={order.may_start && "An issued invoice changes only by Reissue."}
      />
      {isForCompany && (
        <>
          <TextField name="company.name" label="Company" />
          <ParagraphsField name="company.address" label="Its address" rows={2} />
          <TextField
            name="company.vat_number"
            label="Its VAT number"
            optional
            inputMode="numeric"
          />
          <TextField name="company.order_number" label="Its order number" optional />
        </>
      )}
    </FormDialog>
  );
}
