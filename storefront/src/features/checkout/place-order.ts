import type { Checkout, Item, PlacedOrder, PlaceRequest } from "@lbl/domain/api/checkout";
import { withoutItems } from "@lbl/domain/basket";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { isRefusal } from "../../api/store-error.ts";
import { callStore, shopQuery } from "../../api/store.ts";
import { changeBasket } from "../basket/basket-store.ts";
import { BASKET_CHECK, storedChanges } from "../basket/fresh-basket.ts";
import { rememberOrder } from "../order/last-order.ts";
import { changeDraft, storedDraft } from "./draft.ts";
import { REVIEW } from "./review.ts";

export type PlaceChoices = Pick<PlaceRequest, "payment_method" | "whatsapp_updates">;

interface Attempt extends PlaceChoices {
  checkout: Checkout;
  items: Item[];
}

/**
 * When no answer comes, the order may exist. The attempt then stays in the draft, across reloads,
 * so that the same cart is placed again: reviewing afresh would make a second order.
 */
export function usePlaceOrder(
  onPlaced: (placed: PlacedOrder) => void,
): UseMutationResult<PlacedOrder, Error, Attempt> {
  return useMutation({
    mutationFn: async ({ checkout, items, ...choices }: Attempt, { client }) => {
      const wasUnanswered = storedDraft.get().placing !== null;
      changeDraft({ placing: { checkout, items } });
      const request: PlaceRequest = {
        ...choices,
        expected_total: checkout.total,
        accepted_terms: true,
      };
      try {
        return await callStore<PlacedOrder>(
          client,
          `/store/checkouts/${checkout.cart_id}/place`,
          request,
        );
      } catch (error) {
        // "Too many requests" says nothing about the attempt before it.
        if (isRefusal(error) && !(wasUnanswered && error.status === 429)) {
          changeDraft({ placing: null });
          for (const queryKey of [shopQuery.queryKey, [BASKET_CHECK], [REVIEW]]) {
            void client.invalidateQueries({ queryKey });
          }
        }
        throw error;
      }
    },
    onSuccess: (placed, { items }) => {
      rememberOrder(placed.order);
      onPlaced(placed);
      changeBasket((basket) => withoutItems(basket, items));
      storedChanges.set([]);
      storedDraft.set(storedDraft.empty);
    },
  });
}
