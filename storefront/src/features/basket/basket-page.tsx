import { Link, useHydrated } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Loading } from "../../ui/notice.tsx";
import { BasketLines } from "./basket-lines.tsx";
import { BasketNotices } from "./basket-notices.tsx";
import { BasketTotals } from "./basket-totals.tsx";
import { EmptyBasket } from "./empty-basket.tsx";
import { FreeShippingBar } from "./free-shipping-bar.tsx";
import { type PricedBasket, usePricedBasket } from "./priced-basket.ts";

function Summary({ basket }: { basket: PricedBasket }): ReactNode {
  return (
    <section aria-labelledby="summary" className="card grid gap-4 lg:sticky lg:top-24">
      <h2 id="summary" className="text-2xl">
        Order Summary
      </h2>
      <FreeShippingBar price={basket.price} />
      <BasketTotals basket={basket} />
      <Link to="/checkout" className="button button-primary">
        Proceed to Checkout
        <Icon name="arrow" />
      </Link>
      <Link to="/products" className="link justify-self-center py-1">
        Continue Shopping
      </Link>
    </section>
  );
}

export function BasketPage(): ReactNode {
  const basket = usePricedBasket();
  const hydrated = useHydrated();
  return (
    <div className="wrap pt-8 sm:pt-12">
      <h1 className="text-title">Shopping Cart</h1>
      <BasketNotices unchecked={basket.unchecked} />
      {!hydrated && <Loading>Loading your cart...</Loading>}
      {hydrated && basket.lines.length === 0 && <EmptyBasket level={2} />}
      {basket.lines.length > 0 && (
        <div className="mt-2 grid grid-cols-1 items-start gap-x-12 gap-y-4 sm:mt-6 lg:grid-cols-[minmax(0,1fr)_24rem]">
          <BasketLines basket={basket} />
          <Summary basket={basket} />
        </div>
      )}
    </div>
  );
}
