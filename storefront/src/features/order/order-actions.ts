import type { PaymentMethod } from "@lbl/domain/money/payment-method";
import type { OrderAccess } from "@lbl/domain/order/links";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { callStore } from "../../api/store.ts";
import { goToPayfast } from "./payfast.ts";
import { trackingQuery } from "./queries.ts";

export type BuyersChoice = PaymentMethod | "cancel";

/** Pays an unpaid order by the given method, or cancels it. */
export function useOrderAction(
  { reference, key }: OrderAccess,
  onCancelled: () => void,
): UseMutationResult<void, Error, BuyersChoice> {
  return useMutation({
    mutationFn: async (action: BuyersChoice, { client }) => {
      if (action === "cancel") {
        await callStore(client, "POST /store/tracking/:reference/cancel", {
          reference,
          body: { key },
        });
        onCancelled();
        return;
      }
      const { payment } = await callStore(client, "POST /store/tracking/:reference/payment", {
        reference,
        body: { key, payment_method: action },
      });
      if (payment?.method === "payfast") goToPayfast({ reference, key }, payment);
    },
    onSettled: (_data, _error, _action, _result, { client }) =>
      client.invalidateQueries({ queryKey: trackingQuery(reference, key).queryKey }),
  });
}
