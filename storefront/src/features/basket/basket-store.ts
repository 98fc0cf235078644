import { type BasketLine, parseBasket } from "@lbl/domain/basket";
import { stored, useStored } from "../../browser/stored.ts";

export const storedBasket = stored("localStorage", "cart", parseBasket);

/** Empty on the server and while hydrating. */
export function useBasket(): BasketLine[] {
  return useStored(storedBasket);
}

/** Starts from what storage holds now, so that another tab's change is not undone. */
export function changeBasket(change: (basket: BasketLine[]) => BasketLine[]): void {
  storedBasket.set(change(storedBasket.get()));
}
