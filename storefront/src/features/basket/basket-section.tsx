import { totalsFor } from "@lbl/domain/checkout/basket-price";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useStored } from "../../browser/stored.ts";
import { Button } from "../../ui/button.tsx";
import { Price } from "../../ui/price.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { storedDraft } from "../checkout/draft.ts";
import { BasketLines } from "./basket-lines.tsx";
import { BasketNotices } from "./basket-notices.tsx";
import { BasketTotals } from "./basket-totals.tsx";
import { FreeShippingLost } from "./free-shipping-bar.tsx";
import { usePricedBasket } from "./priced-basket.ts";

/** The cart under the product list. */
export function BasketSection(): ReactNode {
  const basket = usePricedBasket();
  const navigate = useNavigate();
  const empty = basket.lines.length === 0;
  const { total, item_total, discount_total } = totalsFor(
    basket.price,
    useStored(storedDraft).method,
  );
  const isPlainSum = empty || (total === item_total && discount_total === 0 && !basket.pricing);
  const checkOut = (): void => {
    const description = "Please add products to your cart before checking out.";
    if (empty) toast({ title: "Cart is empty", description, failed: true });
    else void navigate({ to: "/checkout" });
  };

  return (
    <section aria-labelledby="your-cart" className="card mt-14">
      <h2 id="your-cart" className="text-section">
        Your Cart
      </h2>
      <BasketNotices unchecked={basket.unchecked} aside />
      {empty ? (
        <p className="py-4 text-muted">Nothing in it yet.</p>
      ) : (
        <BasketLines basket={basket} />
      )}
      {!empty && <FreeShippingLost price={basket.price} className="mb-5" />}
      <WhenReady className="flex flex-wrap items-center justify-between gap-4 border-t border-line pt-5">
        {isPlainSum ? (
          <p className="text-xl font-bold">
            Total: <Price rand={empty ? 0 : total} />
          </p>
        ) : (
          <div className="w-full sm:max-w-sm">
            <BasketTotals basket={basket} />
          </div>
        )}
        <Button className="max-sm:w-full" onClick={checkOut}>
          Proceed to Checkout
        </Button>
      </WhenReady>
    </section>
  );
}
