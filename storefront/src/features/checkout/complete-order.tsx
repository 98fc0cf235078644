import type { OrderAccess } from "@lbl/domain/order/links";
import type { Completion, OwnTracking } from "@lbl/domain/tracking/schemas";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { callStore } from "../../api/store.ts";
import { rememberOrder } from "../order/known-orders.ts";
import { goToPayfast } from "../order/payfast.ts";
import { trackingQuery } from "../order/queries.ts";
import { AgreedSteps, type Details } from "./agreed-steps.tsx";
import { startDraftFrom, storedDraft } from "./draft.ts";

interface Props {
  order: OwnTracking;
  completion: Completion;
  access: OrderAccess;
}

/** For an order that the owner has made and sent the link to. */
export function CompleteOrder({ order, completion: { methods }, access }: Props): ReactNode {
  const { reference, key } = access;
  const [opened] = useState(order);
  useEffect(() => {
    const { customer, customer_phone: phone, notes, company } = opened;
    startDraftFrom(
      { ...customer, phone, notes: notes ?? "", started_from: opened.reference },
      company,
    );
  }, [opened]);
  // After a lost reply the page follows the order by itself, and offers to pay from there.
  const sending = useMutation({
    mutationFn: async (details: Details, { client }) => {
      const { payment } = await callStore(client, "POST /store/tracking/:reference/details", {
        reference,
        body: { ...details, key, accepted_terms: true },
      });
      rememberOrder(access);
      if (payment?.method === "payfast") goToPayfast(access, payment);
      await client.invalidateQueries({ queryKey: trackingQuery(reference, key).queryKey });
      storedDraft.set(storedDraft.empty);
      window.scrollTo({ top: 0 });
    },
  });
  return (
    <AgreedSteps
      {...{ methods, sending }}
      lines={order.items}
      totals={order}
      settled={order.delivery}
      deposit={order.amount_due_now < order.amount_due ? order.amount_due_now : undefined}
    />
  );
}
