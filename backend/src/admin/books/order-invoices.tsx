import type { Body } from "@lbl/domain/api/calls";
import { type OrderInvoices, reissueRequest } from "@lbl/domain/books/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { Button, clx } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ParagraphsField, TextField } from "../forms/fields";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { useRequestForm } from "../orders/dialogs/request-form";
import { ORDERS_KEY, useOrdersWrite } from "../orders/order-queries";
import { FormDialog, useShowDialog } from "../page/dialog";
import { Loaded } from "../page/loaded";
import { Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { InvoiceRows } from "./invoice-rows";

function ReissueDialog({ number, name }: { number: string; name: string }): ReactNode {
  const form = useRequestForm(reissueRequest, { name, address: "", vat_number: "" });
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
  const show = useShowDialog();
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "invoices", order.reference],
    queryFn: () =>
      callAdmin("GET /admin/shop/orders/:reference/invoices", { reference: order.reference }),
    staleTime: 0,
  });
  if (!query.error && !query.data?.invoices.length) return null;
  const standing = query.data?.standing;
  const reissue = standing && (
    <Button
      variant="transparent"
      className={clx(TAP_TARGET, "text-ui-fg-interactive -me-3")}
      onClick={() => show(<ReissueDialog number={standing} name={order.customer_name} />)}
    >
      Reissue
    </Button>
  );
  return (
    <Section title="Invoices" aside={reissue}>
      <Loaded query={query}>{({ invoices }) => <InvoiceRows invoices={invoices} />}</Loaded>
    </Section>
  );
}
