import { refundRequest } from "@lbl/domain/money/owner-schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { AmountField, TextField } from "../../forms/fields";
import { useOnce } from "../../forms/use-once";
import { FormDialog } from "../../page/dialog";
import { type ActionBody, useOrderAction } from "../order-queries";
import { RadioField } from "./radio-field";
import { useRequestForm } from "./request-form";
import { useSecondAmount } from "./second-amount";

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
  const once = useOnce<OwnerOrder>();
  const second = useSecondAmount(once.recorded, {
    next: "Cancel if nothing more goes back.",
    tick: "This is a second refund, on top of that one",
  });
  const most = refundableAmount(order);
  const byPayfast = order.receipts.some(
    ({ source, refundable }) => source === "payfast" && refundable > 0,
  );
  const form = useRequestForm(refundRequest.omit({ request_id: true }), {
    method: byPayfast ? ("payfast" as const) : ("by_hand" as const),
    amount: plainAmount(Math.min(order.amount_owed_back || most, most)),
    reason: order.status === "cancelled" ? "Order cancelled" : "",
  });
  const movesMoney = useWatch({ control: form.control, name: "method" }) === "payfast";

  const send = async (body: Omit<ActionBody<"refunds">, "request_id">): Promise<void> => {
    const { concerns } = await once.send((request_id) =>
      refund.mutateAsync({ ...body, request_id }),
    );
    const unconfirmed = concerns.find(({ kind }) => kind === "refund_unconfirmed");
    if (unconfirmed && movesMoney) toast.warning(unconfirmed.message);
    else toast.success(movesMoney ? "Refund sent" : "Refund recorded");
  };

  const limit = once.recorded ? "It goes back" : `Up to ${formatRand(most)} can go back`;
  const byHandOnly = byPayfast ? "" : " Pay it from your bank first: this only records it.";
  return (
    <FormDialog
      form={form}
      send={send}
      title={`Refund ${order.reference}`}
      description={`${limit} to ${order.customer_name}.${byHandOnly}`}
      confirm={`${movesMoney ? "Send" : "Record"} ${once.recorded ? "another " : ""}refund`}
      disabled={second.isHeldBack}
      danger={movesMoney}
      failure="The refund was not confirmed."
    >
      {byPayfast && <RadioField name="method" label="How" options={METHODS} />}
      <AmountField name="amount" label="Amount" />
      <TextField name="reason" label="Reason" />
      {second.notice}
    </FormDialog>
  );
}
