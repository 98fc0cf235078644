import { basketTotal } from "@lbl/domain/checkout/basket";
import { undiscountedPrice } from "@lbl/domain/checkout/basket-price";
import type { BasketPrice, BasketPriceRequest } from "@lbl/domain/checkout/schemas";
import { toCents } from "@lbl/domain/values/rand";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { useShop } from "../../api/shop-context.ts";
import { callStore } from "../../api/store.ts";
import { explain, isRefusal } from "../../api/store-error.ts";
import { useStored } from "../../browser/stored.ts";
import { storedDraft } from "../checkout/draft.ts";
import { BASKET_CHECK, BASKET_PRICE, storedCode } from "./basket-store.ts";
import { type FreshBasket, useFreshBasket } from "./fresh-basket.ts";

/** Several taps on a quantity make one request. */
const PAUSE_MS = 300;

export interface PricedBasket extends FreshBasket {
  price: BasketPrice;
  /** A discount may be about to change the figures. */
  pricing: boolean;
  /** The basket has a code, and the shop says that it takes nothing off. */
  codeRefused: boolean;
  /** Why its uploaded parts cannot be ordered without a quote. */
  needsReview?: string;
}

/**
 * The basket with what it will cost: at once from its own prices, then by the shop's word, which
 * has the discounts. A new `occasion` asks again, as the shopper may have given their e-mail address.
 */
export function usePricedBasket(occasion = ""): PricedBasket {
  const basket = useFreshBasket();
  const { lines } = basket;
  const shop = useShop();
  const promo_code = useStored(storedCode);
  const hasAsked = useRef(false);
  const asked = useQuery({
    queryKey: [BASKET_PRICE, lines, promo_code, occasion],
    enabled: basket.checked && lines.length > 0,
    refetchOnMount: "always",
    gcTime: 0,
    placeholderData: keepPreviousData,
    queryFn: async ({ client, signal }): Promise<BasketPrice> => {
      if (hasAsked.current) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      hasAsked.current = true;
      signal.throwIfAborted();
      const items = lines.map(({ item }) => item);
      const body: BasketPriceRequest = { items, promo_code, email: storedDraft.get().email };
      // The catalogue has changed since the basket was checked. Checking again says how.
      const checkAgain = (): void => void client.invalidateQueries({ queryKey: [BASKET_CHECK] });
      try {
        const { price } = await callStore(client, "POST /store/checkouts/preview", { body });
        if (toCents(price.item_total - price.setup_fee) !== toCents(basketTotal(lines)))
          checkAgain();
        return price;
      } catch (error) {
        if (isRefusal(error)) checkAgain();
        throw error;
      }
    },
  });

  const unchecked = basket.unchecked || asked.isError;
  const answer = asked.isPlaceholderData ? undefined : asked.data;
  if (answer) {
    return {
      ...basket,
      // Medusa's price lists can make a price depend on the quantity.
      lines: lines.map((line, at) => ({
        ...line,
        unit_price: answer.unit_prices[at] ?? line.unit_price,
      })),
      price: answer,
      pricing: false,
      codeRefused: promo_code !== "" && !answer.promo_code,
    };
  }
  const earlier =
    !unchecked && (asked.data?.discount_total || asked.data?.setup_fee) ? asked.data : undefined;
  const needsReview =
    isRefusal(asked.error) && asked.error.code === "needs_review"
      ? explain(asked.error)
      : undefined;
  return {
    ...basket,
    needsReview,
    unchecked: unchecked && !needsReview,
    price: earlier ?? undiscountedPrice(lines, shop),
    pricing:
      !unchecked &&
      (earlier !== undefined || promo_code !== "" || lines.some(({ item }) => item.upload_id)),
    codeRefused: false,
  };
}
