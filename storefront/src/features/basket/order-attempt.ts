import { type BasketLine, parseBasket, withoutItems } from "@lbl/domain/checkout/basket";
import type { OrderAccess } from "@lbl/domain/order/links";
import type { QueryClient } from "@tanstack/react-query";
import { callStore } from "../../api/store.ts";
import { fieldsOf, stored } from "../../browser/stored.ts";
import { storedDraft } from "../checkout/draft.ts";
import { rememberAsLast } from "../order/known-orders.ts";
import { changeBasket, REVIEW, storedChanges, storedCode } from "./basket-store.ts";

export interface Attempt {
  cart_id: string;
  lines: BasketLine[];
}

/** Set from the tap on Place Order until the shop has said yes or no, for every tab to see. */
export const storedAttempt = stored("localStorage", "placing", (json): Attempt | null => {
  const { cart_id, lines } = fieldsOf(json);
  const isCart = typeof cart_id === "string" && /^cart_\w+$/.test(cart_id);
  return isCart ? { cart_id, lines: parseBasket(lines) } : null;
});

/** True from when an unanswered attempt turns out to be an order until that is shown. */
export const storedOrderFound = stored("sessionStorage", "orderFound", (json) => json === true);

export const PLACING = ["place order"];

/** Whether it was still open: another tab may have heard the answer first. */
export function closeAttempt({ cart_id }: Attempt): boolean {
  const isOpen = storedAttempt.get()?.cart_id === cart_id;
  if (isOpen) storedAttempt.set(null);
  return isOpen;
}

/** What was ordered leaves the basket, with all that went with it. Anything added since stays. */
export function finishAttempt(attempt: Attempt, order: OrderAccess): void {
  rememberAsLast(order);
  storedDraft.set(storedDraft.empty);
  if (!closeAttempt(attempt)) return;
  const items = attempt.lines.map(({ item }) => item);
  changeBasket((basket) => withoutItems(basket, items));
  storedCode.set("");
  storedChanges.set([]);
}

/** Ends an attempt that got no answer, one way or the other. Gives the order if it made one. */
export async function withdrawAttempt(
  client: QueryClient,
  attempt: Attempt,
): Promise<OrderAccess | null> {
  const { order } = await callStore(client, "POST /store/checkouts/:id/withdraw", {
    id: attempt.cart_id,
  });
  if (order) {
    finishAttempt(attempt, order);
    storedOrderFound.set(true);
  } else {
    closeAttempt(attempt);
    // The shop has emptied that cart, so a review of it must be made again.
    void client.invalidateQueries({ queryKey: [REVIEW] }, { cancelRefetch: false });
  }
  return order;
}

let settling: Promise<unknown> | undefined;

/** Comes before anything else is asked about the basket, which may have been ordered already. */
export async function settleAttempt(client: QueryClient): Promise<void> {
  const attempt = storedAttempt.get();
  if (attempt && client.isMutating({ mutationKey: PLACING }) === 0) {
    settling ??= withdrawAttempt(client, attempt).finally(() => (settling = undefined));
  }
  await settling;
}
