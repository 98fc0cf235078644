import { refundRequest } from "@lbl/domain/api/owner-money";
import type { OwnerOrder } from "@lbl/domain/api/owner-order";
import { formatRand, plainAmount } from "@lbl/domain/money";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { AmountField, TextField } from "../../forms/fields";
import { FormDialog } from "../../page/dialog";
import { useRequestId } from "../../page/request-id";
import { useOrderAction } from "../order-queries";
import { RadioField } from "./radio-field";
import { useRequestForm } from "./request-form";

const METHODS = [
  {
    value: "payfast",
    label: "Through PayFast",
    description: "PayFast sends the money back now. This cannot be undone.",
  },
  {
    value: "by_hand",
    label: "I have paid it back myself",
    description: "Only records it. No money moves.",
  },
];

export function refundableAmount({ receipts }: Pick<OwnerOrder, "receipts">): number {
  return receipts.reduce((sum, { refundable }) => sum + refundable, 0);
}

export function RefundDialog({ order }: { order: OwnerOrder }): ReactNode {
  const refund = useOrderAction(order.reference, "refunds");
  const request_id = useRequestId();
  const most = refundableAmount(order);
  const byPayfast = order.receipts.some(
    ({ source, refundable }) => source === "payfast" && refundable > 0,
  );
  const form = useRequestForm(refundRequest, {
    method: byPayfast ? "payfast" : "by_hand",
    amount: plainAmount(Math.min(order.amount_owed_back || most, most)),
    reason: order.status === "cancelled" ? "Order cancelled" : "",
    request_id,
  });
  const movesMoney = useWatch({ control: form.control, name: "method" }) === "payfast";

  const send = async (body: object): Promise<void> => {
    const { concerns } = await refund.mutateAsync(body);
    const unconfirmed = concerns.find(({ kind }) => kind === "refund_unconfirmed");
    if (unconfirmed && movesMoney) toast.warning(unconfirmed.message);
    else toast.success(movesMoney ? "Refund sent" : "Refund recorded");
  };

  const byHandOnly = byPayfast ? "" : " Pay it from your bank first: this only records it.";
  return (
    <FormDialog
      form={form}
      send={send}
      title={`Refund ${order.reference}`}
      description={`Up to ${formatRand(most)} can go back to ${order.customer_name}.${byHandOnly}`}
      confirm={movesMoney ? "Send refund" : "Record refund"}
      danger={movesMoney}
      failure="The refund was not confirmed."
    >
      {byPayfast && <RadioField name="method" label="How" options={METHODS} />}
      <AmountField name="amount" label="Amount" />
      <TextField name="reason" label="Reason" />
    </FormDialog>
  );
}
