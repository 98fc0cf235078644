import { basketTotal } from "@lbl/domain/basket";
import { shortOfFreeShipping } from "@lbl/domain/free-shipping";
import { Link, useHydrated } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Icon } from "../../ui/icon.tsx";
import { Loading } from "../../ui/notice.tsx";
import { Totals } from "../order/totals.tsx";
import { BasketLines } from "./basket-lines.tsx";
import { BasketNotices } from "./basket-notices.tsx";
import { EmptyBasket } from "./empty-basket.tsx";
import { FreeShippingBar } from "./free-shipping-bar.tsx";
import { useFreshBasket } from "./fresh-basket.ts";

function Summary({ goods }: { goods: number }): ReactNode {
  const shipsFree = shortOfFreeShipping(goods, useShop().free_shipping_from) === 0;
  return (
    <section aria-labelledby="summary" className="card grid gap-4 lg:sticky lg:top-24">
      <h2 id="summary" className="text-2xl">
        Order Summary
      </h2>
      <FreeShippingBar goods={goods} />
      <Totals
        item_total={goods}
        discount_total={0}
        shipping_total={shipsFree ? 0 : null}
        total={goods}
      />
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
  const basket = useFreshBasket();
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
          <Summary goods={basketTotal(basket.lines)} />
        </div>
      )}
    </div>
  );
}
