import { totalsFor } from "@lbl/domain/checkout/basket-price";
import type { ReactNode } from "react";
import { useStored } from "../../browser/stored.ts";
import { Price } from "../../ui/price.tsx";
import { storedDraft } from "../checkout/draft.ts";
import { BasketLines } from "./basket-lines.tsx";
import { BasketNotices } from "./basket-notices.tsx";
import { BasketTotals } from "./basket-totals.tsx";
import { FreeShippingLost } from "./free-shipping-bar.tsx";
import { usePricedBasket } from "./priced-basket.ts";

/** The lines and total of the cart under the product list, and what the catalogue changed in it. */
export function FilledBasket(): ReactNode {
  const basket = usePricedBasket();
  const { total, item_total, discount_total } = totalsFor(
    basket.price,
    useStored(storedDraft).method,
  );
  const isPlainSum = total === item_total && discount_total === 0 && !basket.pricing;
  return (
    <>
      <BasketNotices unchecked={basket.unchecked} aside />
      {basket.lines.length > 0 && (
        <>
          <BasketLines basket={basket} />
          <FreeShippingLost price={basket.price} className="mb-5" />
          <div className="border-t border-line py-5">
            {isPlainSum ? (
              <p className="text-xl font-bold sm:text-right">
                Total: <Price rand={total} />
              </p>
            ) : (
              <div className="ml-auto sm:max-w-sm">
                <BasketTotals basket={basket} />
              </div>
            )}
          </div>
        </>
      )}
    </>
  );
}
