import type { Body } from "@lbl/domain/api/calls";
import { type OrderInvoices, reissueRequest } from "@lbl/domain/books/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ParagraphsField, TextField } from "../forms/fields";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { useRequestForm } from "../orders/dialogs/request-form";
import { useOrdersWrite } from "../orders/order-queries";
import { AsideButton } from "../page/aside-button";
import { FormDialog } from "../page/dialog";
import { Loaded } from "../page/loaded";
import { Fold } from "../page/section";
import { InvoiceRows } from "./invoice-rows";
import { ShareInvoiceDialog, useInvoices } from "./share-invoice";

function ReissueDialog({ number, order }: { number: string; order: OwnerOrder }): ReactNode {
  const { name = order.customer_name, address = "", vat_number } = order.company ?? {};
  const form = useRequestForm(reissueRequest, { name, address, vat_number: vat_number ?? "" });
  const { recorded, send } = useOnce<OrderInvoices, object>();
  const standing = recorded?.earlier?.answer.standing ?? number;
  const reissue = useOrdersWrite((body: Body<"POST /admin/shop/invoices/:number/reissue">) =>
    send(
      (request_id) =>
        callAdmin("POST /admin/shop/invoices/:number/reissue", {
          number: standing,
          body: { ...body, request_id },
        }),
      body,
    ),
  );
  return (
    <FormDialog
      form={form}
      title="Make the invoice out afresh"
      description={`An invoice cannot be changed, so ${standing} gets a credit note, and a new one gets these details.`}
      confirm="Issue"
      failure="The invoice was not confirmed."
      send={async (body) => tellDone(`${(await reissue.mutateAsync(body)).standing} issued`)}
    >
      <TextField name="name" label="Name or company" />
      <ParagraphsField name="address" label="Address" rows={3} />
      <TextField name="vat_number" label="Their VAT number" optional inputMode="numeric" />
      <RecordedNotice recorded={recorded} next="Issue again to replace that one too." />
    </FormDialog>
  );
}

/** Not shown until there is an invoice. */
export function InvoicesSection({ order }: { order: OwnerOrder }): ReactNode {
  const query = useInvoices(order.reference);
  if (!query.error && !query.data?.invoices.length) return null;
  const standing = query.data?.standing;
  const actions = standing && (
    <span className="flex">
      <AsideButton dialog={<ShareInvoiceDialog order={order} />}>Share</AsideButton>
      <AsideButton dialog={<ReissueDialog number={standing} order={order} />}>Reissue</AsideButton>
    </span>
  );
  return (
    <Fold title="Invoices" summary={standing} aside={actions}>
      <Loaded query={query}>{({ invoices }) => <InvoiceRows invoices={invoices} />}</Loaded>
    </Fold>
  );
}
