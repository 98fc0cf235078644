import { type BasketLine, parseBasket } from "@lbl/domain/checkout/basket";
import { stored, useStored } from "../../browser/stored.ts";

export const storedBasket = stored("localStorage", "cart", parseBasket);

/** The promotion code that goes with the basket, whether or not it applies just now. */
export const storedCode = stored("localStorage", "cartCode", (json): string =>
  typeof json === "string" ? json.slice(0, 100) : "",
);

/** What the catalogue changed in the basket, kept for every tab until the shopper has seen it. */
export const storedChanges = stored("localStorage", "cartChanges", (json): string[] =>
  Array.isArray(json) ? json.filter((change) => typeof change === "string") : [],
);

/** The first part of the key of each query that asks the shop about the basket. */
export const BASKET_CHECK = "basket check";
export const BASKET_PRICE = "basket price";
export const REVIEW = "review";

/** Empty on the server and while hydrating. */
export function useBasket(): BasketLine[] {
  return useStored(storedBasket);
}

/** Starts from what storage holds now, so that another tab's change is not undone. */
export function changeBasket(change: (basket: BasketLine[]) => BasketLine[]): void {
  storedBasket.set(change(storedBasket.get()));
}
