import { totalsFor } from "@lbl/domain/checkout/basket-price";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useStored } from "../../browser/stored.ts";
import { changeDraft, storedDraft } from "../checkout/draft.ts";
import { Totals } from "../order/totals.tsx";
import { storedCode } from "./basket-store.ts";
import type { PricedBasket } from "./priced-basket.ts";

/** An empty code removes it. */
export function setCode(code: string): void {
  storedCode.set(code);
  changeDraft({ promo_code: code });
}

/** What the basket will cost, with its code and any way of delivery that has been chosen. */
export function BasketTotals(props: { basket: PricedBasket; unknownShipping?: string }): ReactNode {
  const { price, pricing, codeRefused } = props.basket;
  const code = useStored(storedCode);
  const { method } = useStored(storedDraft);
  const chosen = useShop().delivery_methods.find(({ id }) => id === method);
  return (
    <div aria-busy={pricing} className="aria-busy:animate-pulse">
      {code && (
        <p className="mb-2 flex items-baseline justify-between gap-4 text-sm">
          <span className="min-w-0 wrap-anywhere">
            Code <strong>{price.promo_code ?? code}</strong>
            {codeRefused && " does not apply to this cart"}
            {price.promo_refusal && <span className="block text-muted">{price.promo_refusal}</span>}
          </span>
          <button className="link shrink-0 py-1" onClick={() => setCode("")}>
            Remove code
          </button>
        </p>
      )}
      <Totals
        {...totalsFor(price, method)}
        method={chosen?.title}
        unknownShipping={props.unknownShipping}
      />
    </div>
  );
}
