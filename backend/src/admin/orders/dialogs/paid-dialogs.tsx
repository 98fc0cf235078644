import { paidRequest } from "@lbl/domain/money/owner-schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { AmountField } from "../../forms/fields";
import { useOnce } from "../../forms/use-once";
import { ConfirmDialog, FormDialog } from "../../page/dialog";
import { type ActionBody, useOrderAction } from "../order-queries";
import { useRequestForm } from "./request-form";
import { useSecondAmount } from "./second-amount";

const FAILURE = "There was an error updating the order paid status.";

export function MarkPaidDialog({ order }: { order: OwnerOrder }): ReactNode {
  const { reference, amount_due } = order;
  const paid = useOrderAction(reference, "paid");
  const once = useOnce<OwnerOrder>();
  const second = useSecondAmount(once.recorded, {
    next: "If that was wrong, undo it on the order.",
    tick: "This is a second payment, on top of that one",
  });
  const amount = amount_due > 0 ? plainAmount(amount_due) : "";
  const form = useRequestForm(paidRequest, { paid: true, amount });

  const send = async (body: ActionBody<"paid">): Promise<void> => {
    const { concerns } = await once.send((request_id) => paid.mutateAsync({ ...body, request_id }));
    const [concern] = concerns;
    if (concern)
      toast.warning(`Payment recorded on ${reference}`, { description: concern.message });
    else toast.success(`${reference} is paid`);
  };

  const owing = amount_due > 0 ? `owes ${formatRand(amount_due)}` : "owes nothing";
  const confirm = amount_due > 0 ? "Mark paid" : "Record payment";
  return (
    <FormDialog
      form={form}
      send={send}
      title={amount_due > 0 ? `Mark ${reference} paid` : `Record a payment on ${reference}`}
      description={`${once.recorded ? "" : `${order.customer_name} ${owing}. `}Go by your bank account, not by a proof of payment.`}
      confirm={once.recorded ? "Add a payment" : confirm}
      disabled={second.isHeldBack}
      failure={FAILURE}
    >
      <AmountField name="amount" label="Amount received" />
      {second.notice}
    </FormDialog>
  );
}

export function UndoPaidDialog({ order }: { order: OwnerOrder }): ReactNode {
  const paid = useOrderAction(order.reference, "paid");
  return (
    <ConfirmDialog
      title={`Undo payment on ${order.reference}?`}
      description="Every payment that you marked on this order is taken back, and stays in its record as undone. No money moves."
      confirm="Undo payment"
      failure={FAILURE}
      send={async () => {
        await paid.mutateAsync({ paid: false });
        toast.success(`Payment undone on ${order.reference}`);
      }}
    />
  );
}
