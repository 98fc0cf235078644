import type { PaymentMethod } from "@lbl/domain/money/payment-method";
import type { Payment } from "@lbl/domain/money/schemas";
import type { OrderAccess } from "@lbl/domain/order/links";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { callStore } from "../../api/store.ts";
import { goToPayfast } from "./payfast.ts";
import { trackingPath, trackingQuery } from "./queries.ts";

export type OrderAction = PaymentMethod | "cancel";

/** Pays an unpaid order by the given method, or cancels it. */
export function useOrderAction(
  { reference, key }: OrderAccess,
  onCancelled: () => void,
): UseMutationResult<void, Error, OrderAction> {
  return useMutation({
    mutationFn: async (action: OrderAction, { client }) => {
      const path = trackingPath(reference);
      if (action === "cancel") {
        await callStore(client, `${path}/cancel`, { key });
        onCancelled();
        return;
      }
      const body = { key, payment_method: action };
      const { payment } = await callStore<{ payment: Payment | null }>(
        client,
        `${path}/payment`,
        body,
      );
      if (payment?.method === "payfast") goToPayfast({ reference, key }, payment);
    },
    onSettled: (_data, _error, _action, _result, { client }) =>
      client.invalidateQueries({ queryKey: trackingQuery(reference, key).queryKey }),
  });
}
