import { replacementRequest } from "@lbl/domain/order/owner-requests";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { useShortStock } from "../../counter/use-short-stock";
import { TextField } from "../../forms/fields";
import { tellDone } from "../../forms/outcome";
import { useOnce } from "../../forms/use-once";
import { FormDialog } from "../../page/dialog";
import { orderPage, useOrderAction } from "../order-queries";
import { type Counted, LineCounts } from "./line-counts";
import { useRequestForm } from "./request-form";
import { useSecondAmount } from "./second-amount";

interface Values {
  items: Counted[];
  reason: string;
}

export function ReplacementDialog({ order }: { order: OwnerOrder }): ReactNode {
  const navigate = useNavigate();
  const replace = useOrderAction(order.reference, "replacement");
  const once = useOnce<OwnerOrder>();
  const second = useSecondAmount(once.recorded, {
    next: "If that was wrong, edit or cancel it.",
    tick: "Send this as well",
  });
  const short = useShortStock();
  const form = useRequestForm<Values>(replacementRequest.omit({ request_id: true }), {
    items: [],
    reason: "",
  });

  const send = async (values: Values): Promise<void> => {
    const { reference } = await once
      .send((request_id) =>
        replace.mutateAsync({ ...values, request_id, sell_anyway: short.isTold }),
      )
      .catch(short.explain);
    tellDone(`${reference} is made`);
    await navigate(orderPage(reference));
  };

  return (
    <FormDialog
      form={form}
      send={send}
      title="Send again, free"
      description={`This makes an order of R 0.00 for ${order.customer_name}, with the same delivery.`}
      confirm={short.isTold ? "Send anyway" : "Make the order"}
      disabled={second.isHeldBack}
      failure="The replacement was not confirmed."
    >
      <LineCounts
        name="items"
        legend="Broken or wrong"
        lines={order.items}
        mostOf={({ quantity }) => quantity}
      />
      <TextField name="reason" label="Reason" hint="Only you see it." />
      {short.notice}
      {second.notice}
    </FormDialog>
  );
}
