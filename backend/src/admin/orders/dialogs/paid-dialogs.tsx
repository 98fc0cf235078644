import { paidRequest } from "@lbl/domain/money/owner-schemas";
import { inCoins, METHOD_NAMES, OWNER_METHODS } from "@lbl/domain/money/payment-method";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand, plainAmount, toCents, toRand } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { AmountField, ChoiceField } from "../../forms/fields";
import { useOnce } from "../../forms/use-once";
import { FormDialog } from "../../page/dialog";
import { type ActionBody, useOrderAction } from "../order-queries";
import { useRequestForm } from "./request-form";
import { useSecondAmount } from "./second-amount";
import { VoidReceiptDialog } from "./void-dialogs";

const FAILURE = "There was an error updating the order paid status.";
const METHODS = Object.fromEntries(OWNER_METHODS.map((method) => [method, METHOD_NAMES[method]]));

export function MarkPaidDialog({ order }: { order: OwnerOrder }): ReactNode {
  const { reference, amount_due } = order;
  const paid = useOrderAction(reference, "paid");
  const once = useOnce<OwnerOrder>();
  const second = useSecondAmount(once.recorded, {
    next: "If that was wrong, undo it on the order.",
    tick: "This is a second payment, on top of that one",
  });
  const amount = amount_due > 0 ? plainAmount(order.amount_due_now) : "";
  const form = useRequestForm<ActionBody<"paid">>(paidRequest, {
    paid: true,
    amount,
    method: "bank-transfer",
  });

  const isCash = useWatch({ control: form.control, name: "method" }) === "cash";
  const coins = toRand(inCoins(toCents(amount_due)));

  const send = async (body: ActionBody<"paid">): Promise<void> => {
    const { concerns, paid: isPaid } = await once.send((request_id) =>
      paid.mutateAsync({ ...body, request_id }),
    );
    const [concern] = concerns;
    if (concern)
      toast.warning(`Payment recorded on ${reference}`, { description: concern.message });
    else toast.success(isPaid ? `${reference} is paid` : `Payment recorded on ${reference}`);
  };

  const owing = amount_due > 0 ? `owes ${formatRand(amount_due)}` : "owes nothing";
  const confirm = amount_due > 0 ? "Mark paid" : "Record payment";
  return (
    <FormDialog
      form={form}
      send={send}
      title={amount_due > 0 ? `Mark ${reference} paid` : `Record a payment on ${reference}`}
      description={`${once.recorded ? "" : `${order.customer_name} ${owing}. `}For a transfer, go by your bank account, not by a proof of payment.`}
      confirm={once.recorded ? "Add a payment" : confirm}
      disabled={second.isHeldBack}
      failure={FAILURE}
    >
      <ChoiceField name="method" label="Paid by" options={METHODS} />
      <AmountField
        name="amount"
        label="Amount received"
        hint={isCash && coins < amount_due && `${formatRand(coins)} in cash pays it in full.`}
      />
      {second.notice}
    </FormDialog>
  );
}

/** Takes back the latest of the owner's own payments, and leaves any other. */
export function UndoPaidDialog({ order }: { order: OwnerOrder }): ReactNode {
  const latest = order.receipts.findLast(({ source, can_void }) => source === "owner" && can_void);
  return latest && <VoidReceiptDialog order={order} entry={latest} />;
}
