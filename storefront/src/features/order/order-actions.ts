import type { Payment } from "@lbl/domain/api/payment";
import type { OwnTracking } from "@lbl/domain/api/tracking";
import { addLine, withoutItems } from "@lbl/domain/basket";
import type { OrderAccess } from "@lbl/domain/order-links";
import type { PaymentMethod } from "@lbl/domain/payment-method";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { callStore } from "../../api/store.ts";
import { changeBasket } from "../basket/basket-store.ts";
import { goToPayfast } from "./payfast.ts";
import { trackingPath, trackingQuery } from "./queries.ts";

export type OrderAction = PaymentMethod | "cancel";

/** Doing it twice adds nothing. The cart page then checks the lines against today's catalogue. */
export function putBackInBasket({ basket: items, items: lines }: OwnTracking): void {
  const restored = items.flatMap((item, index) => {
    const line = lines[index];
    return line
      ? [
          {
            item,
            title: line.title,
            unit_price: line.unit_price,
            image_url: line.image_url,
            path: null,
          },
        ]
      : [];
  });
  changeBasket((basket) => restored.reduce(addLine, withoutItems(basket, items)));
}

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
      if (payment?.method === "payfast") goToPayfast(payment);
    },
    onSettled: (_data, _error, _action, _result, { client }) =>
      client.invalidateQueries({ queryKey: trackingQuery(reference, key).queryKey }),
  });
}
