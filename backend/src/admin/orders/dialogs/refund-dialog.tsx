import { refundRequest } from "@lbl/domain/money/owner-schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { AmountField, SwitchField, TextField } from "../../forms/fields";
import { useOnce } from "../../forms/use-once";
import { FormDialog } from "../../page/dialog";
import { type ActionBody, useOrderAction } from "../order-queries";
import { type Counted, LineCounts } from "./line-counts";
import { RadioField } from "./radio-field";
import { useRequestForm } from "./request-form";
import { useSecondAmount } from "./second-amount";

const METHODS = {
  payfast: {
    label: "Through PayFast",
    description: "PayFast sends the money back now. This cannot be undone.",
  },
  cash: { label: "In cash", description: "Only records it, for your cash-up." },
  "card-machine": {
    label: "On the card machine",
    description: "Only records it. Do it on the machine first.",
  },
  by_hand: {
    label: "I have paid it back myself",
    description: "From your bank. This only records it.",
  },
};

type Method = keyof typeof METHODS;

interface Values extends Omit<ActionBody<"refunds">, "request_id" | "returned"> {
  returned: Counted[];
  restock: boolean;
}

/** The ways that it was paid come first. Money can always go back from the owner's bank. */
function methodsFor({ receipts }: OwnerOrder): [Method, ...Method[]] {
  const paidBy = receipts.flatMap(({ method, refundable, voided_at }) =>
    voided_at || (method === "payfast" && refundable === 0) ? [] : method,
  );
  const own = (["payfast", "card-machine"] as const).filter((method) => paidBy.includes(method));
  const inPerson =
    paidBy.includes("cash") || paidBy.includes("card-machine") ? (["cash"] as const) : [];
  const [first = "by_hand", ...rest] = [...own, ...inPerson, "by_hand" as const];
  return [first, ...rest];
}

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
  const methods = methodsFor(order);
  const out = order.items.filter(({ returnable }) => returnable > 0);
  const form = useRequestForm<Values>(refundRequest.omit({ request_id: true }), {
    method: methods[0],
    returned: [],
    restock: true,
    amount: plainAmount(Math.min(order.amount_owed_back || most, most)),
    reason: order.status === "cancelled" ? "Order cancelled" : "",
  });
  const [method, returned] = useWatch({ control: form.control, name: ["method", "returned"] });
  const movesMoney = method === "payfast";

  const send = async ({ restock, ...values }: Values): Promise<void> => {
    const body = { ...values, returned: values.returned.map((line) => ({ ...line, restock })) };
    const { concerns } = await once.send((request_id) =>
      refund.mutateAsync({ ...body, request_id }),
    );
    const unconfirmed = concerns.find(({ kind }) => kind === "refund_unconfirmed");
    if (unconfirmed && movesMoney) toast.warning(unconfirmed.message);
    else toast.success(movesMoney ? "Refund sent" : "Refund recorded");
  };

  const limit = once.recorded ? "It goes back" : `Up to ${formatRand(most)} can go back`;
  const byHandOnly =
    methods.length > 1 ? "" : " Pay it from your bank first: this only records it.";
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
      {methods.length > 1 && (
        <RadioField
          name="method"
          label="How"
          options={methods.map((value) => ({ value, ...METHODS[value] }))}
        />
      )}
      <AmountField name="amount" label="Amount" />
      <TextField name="reason" label="Reason" />
      {out.length > 0 && (
        <LineCounts
          name="returned"
          legend="Items that came back"
          lines={out}
          mostOf={({ returnable }) => returnable}
        />
      )}
      {returned.length > 0 && <SwitchField name="restock" label="Put them back in stock" />}
      {second.notice}
    </FormDialog>
  );
}
