import type { BasketLine } from "@lbl/domain/checkout/basket";
import type { Checkout, PlacedOrder, PlaceRequest } from "@lbl/domain/checkout/schemas";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { callStore, shopQuery } from "../../api/store.ts";
import { isRefusal } from "../../api/store-error.ts";
import { BASKET_CHECK, BASKET_PRICE, REVIEW } from "../basket/basket-store.ts";
import {
  closeAttempt,
  finishAttempt,
  PLACING,
  storedAttempt,
  withdrawAttempt,
} from "../basket/order-attempt.ts";
import { knownOrders } from "../order/known-orders.ts";
import { WAIT_WHILE_BUSY } from "./when-busy.tsx";

export type PlaceChoices = Pick<PlaceRequest, "payment_method" | "whatsapp_updates">;

interface Agreed extends PlaceChoices {
  checkout: Checkout;
  lines: BasketLine[];
}

/**
 * When no answer comes, the order may exist. Placing the same cart again is safe; before anything
 * else is done with the basket, in any tab, the shop is asked what became of the attempt.
 */
export function usePlaceOrder(
  onPlaced: (placed: PlacedOrder) => void,
): UseMutationResult<void, Error, Agreed> {
  return useMutation({
    mutationKey: PLACING,
    ...WAIT_WHILE_BUSY,
    mutationFn: async ({ checkout, lines, ...choices }: Agreed, { client }) => {
      const { cart_id, revision, total } = checkout;
      const earlier = storedAttempt.get();
      const isRepeat = earlier?.cart_id === cart_id;
      if (earlier && !isRepeat && (await withdrawAttempt(client, earlier))) return;

      const attempt = { cart_id, lines };
      storedAttempt.set(attempt);
      const body: PlaceRequest = {
        ...choices,
        expected_total: total,
        revision,
        accepted_terms: true,
        earlier_order_keys: knownOrders().map(({ key }) => key),
      };
      try {
        const placed = await callStore(client, "POST /store/checkouts/:id/place", {
          id: cart_id,
          body,
        });
        finishAttempt(attempt, placed.order);
        onPlaced(placed);
      } catch (error) {
        // "Too many requests" says nothing about the attempt before it.
        if (isRefusal(error) && !(isRepeat && error.status === 429)) {
          closeAttempt(attempt);
          for (const queryKey of [shopQuery.queryKey, [BASKET_CHECK], [BASKET_PRICE], [REVIEW]]) {
            void client.invalidateQueries({ queryKey });
          }
        }
        throw error;
      }
    },
  });
}
