import { type BasketLine, basketTotal } from "@lbl/domain/checkout/basket";
import type { Checkout, CheckoutRequest } from "@lbl/domain/checkout/schemas";
import { toCents } from "@lbl/domain/values/rand";
import {
  keepPreviousData,
  type QueryClient,
  useIsMutating,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callStore } from "../../api/store.ts";
import { explain, isRefusal } from "../../api/store-error.ts";
import { BASKET_CHECK, REVIEW, storedBasket } from "../basket/basket-store.ts";
import { PLACING, settleAttempt } from "../basket/order-attempt.ts";
import { knownOrders } from "../order/known-orders.ts";
import { changeDraft, storedDraft } from "./draft.ts";
import { WAIT_WHILE_BUSY } from "./when-busy.tsx";

export interface Review {
  checkout: Checkout;
  /** Why the promotion code was left out. */
  promoFault?: string;
}

// Reviews all write the same cart, so one waits for another: the last sent must be the last written.
let lastReview: Promise<unknown> = Promise.resolve();

async function writeCart(client: QueryClient, request: CheckoutRequest): Promise<Checkout> {
  const body: CheckoutRequest = {
    ...request,
    cart_id: storedDraft.get().cart_id || undefined,
    earlier_order_keys: knownOrders().map(({ key }) => key),
  };
  const { checkout } = await callStore(client, "POST /store/checkouts", { body });
  changeDraft({ cart_id: checkout.cart_id });
  // A price has changed. Refreshing the basket says how.
  if (
    toCents(checkout.item_total - checkout.setup_fee) !== toCents(basketTotal(storedBasket.get()))
  ) {
    void client.invalidateQueries({ queryKey: [BASKET_CHECK] });
  }
  return checkout;
}

async function review(client: QueryClient, request: CheckoutRequest): Promise<Review> {
  try {
    return { checkout: await writeCart(client, request) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (request.promo_code && error.issues.some(({ path }) => path === "promo_code")) {
      const plain = await review(client, { ...request, promo_code: undefined });
      return { ...plain, promoFault: explain(error) };
    }
    // A line may have changed. Refreshing the basket says how, and leads to a new review.
    void client.invalidateQueries({ queryKey: [BASKET_CHECK] });
    throw error;
  }
}

/** The shop's own pricing of the order, sent again whenever the basket or the details change. */
export function useReview(
  lines: BasketLine[],
  details: Omit<CheckoutRequest, "items">,
): UseQueryResult<Review> {
  const isPlacing = useIsMutating({ mutationKey: PLACING }) > 0;
  return useQuery({
    queryKey: [REVIEW, lines, details],
    queryFn: ({ client }) => {
      const next = lastReview.then(async () => {
        await settleAttempt(client);
        // If that found an order, these lines have left the basket and this review is unwanted.
        if (JSON.stringify(storedBasket.get()) !== JSON.stringify(lines)) {
          throw new Error("Your cart has just changed.");
        }
        return review(client, { ...details, items: lines.map(({ item }) => item) });
      });
      lastReview = next.catch(() => undefined);
      return next;
    },
    enabled: !isPlacing,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    refetchOnMount: "always",
    gcTime: 0,
    ...WAIT_WHILE_BUSY,
  });
}
