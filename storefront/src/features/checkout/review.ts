import type { Checkout, CheckoutRequest } from "@lbl/domain/api/checkout";
import {
  keepPreviousData,
  type QueryClient,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { explain, isRefusal } from "../../api/store-error.ts";
import { callStore } from "../../api/store.ts";
import { BASKET_CHECK } from "../basket/fresh-basket.ts";
import { changeDraft, storedDraft } from "./draft.ts";

export const REVIEW = "review";

export interface Review {
  checkout: Checkout;
  /** Why the promotion code was left out. */
  promoFault?: string;
}

// Reviews all write the same cart, so one waits for another: the last sent must be the last written.
let lastReview: Promise<unknown> = Promise.resolve();

async function writeCart(client: QueryClient, request: CheckoutRequest): Promise<Checkout> {
  const body = { ...request, cart_id: storedDraft.get().cart_id || undefined };
  const { checkout } = await callStore<{ checkout: Checkout }>(client, "/store/checkouts", body);
  changeDraft({ cart_id: checkout.cart_id });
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

/** The shop's own pricing of the order, sent again whenever the request changes. */
export function useReview(request: CheckoutRequest, enabled: boolean): UseQueryResult<Review> {
  return useQuery({
    queryKey: [REVIEW, request],
    queryFn: ({ client }) => {
      const next = lastReview.then(() => review(client, request));
      lastReview = next.catch(() => undefined);
      return next;
    },
    enabled,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    refetchOnMount: "always",
    gcTime: 0,
    retry: false,
  });
}
