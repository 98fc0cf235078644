import { lineTotal, shownChoiceOf } from "@lbl/domain/checkout/basket";
import { totalsFor } from "@lbl/domain/checkout/basket-price";
import type { Checkout } from "@lbl/domain/checkout/schemas";
import type { ShownLine } from "@lbl/domain/line/schemas";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { BasketTotals } from "../basket/basket-totals.tsx";
import type { PricedBasket } from "../basket/priced-basket.ts";
import { OrderLines } from "../order/order-lines.tsx";
import { Totals } from "../order/totals.tsx";
import { STEP_FORM } from "./steps.ts";

function ShipsFree({ shipping, method }: { shipping: number | null; method: string }): ReactNode {
  if (shipping !== 0 || method === "free-collection") return null;
  return (
    <p className="mb-4 rounded-xl bg-good-wash py-2 text-center text-sm font-bold text-good">
      FREE SHIPPING APPLIED
    </p>
  );
}

export function ReviewTotals({
  checkout,
  method,
}: {
  checkout: Checkout;
  method: string;
}): ReactNode {
  const chosen = useShop().delivery_methods.find(({ id }) => id === method);
  return (
    <div>
      <ShipsFree shipping={checkout.shipping_total} method={method} />
      <Totals {...checkout} method={chosen?.title} />
    </div>
  );
}

interface Props {
  lines: ShownLine[];
  className?: string;
  children: ReactNode;
}

export function Summary({ lines, className = "", children }: Props): ReactNode {
  return (
    <section
      aria-labelledby="summary"
      className={`grid grid-cols-1 gap-4 rounded-3xl bg-sand p-5 sm:p-7 lg:sticky lg:top-24 ${className}`}
    >
      <h2 id="summary" className="text-2xl">
        Order Summary
      </h2>
      <div
        role="group"
        aria-label="Items in your order"
        tabIndex={0}
        className="max-h-[300px] overflow-y-auto"
      >
        <OrderLines lines={lines} />
      </div>
      {children}
    </section>
  );
}

/** Beside the steps before Review. */
export function BasketSummary({
  basket,
  method,
}: {
  basket: PricedBasket;
  method: string;
}): ReactNode {
  const { setup_fee } = basket.price;
  const lines = basket.lines.map((line) => ({
    ...line,
    ...line.item,
    ...shownChoiceOf(line),
    total: lineTotal(line),
  }));
  const setup = {
    title: "Set-up for your parts",
    quantity: 1,
    unit_price: setup_fee,
    total: setup_fee,
  };
  return (
    <Summary lines={setup_fee > 0 ? [...lines, { ...setup, image_url: null, answers: [] }] : lines}>
      <div>
        <ShipsFree shipping={totalsFor(basket.price, method).shipping_total} method={method} />
        <BasketTotals basket={basket} unknownShipping="Not chosen yet" />
      </div>
      <Button type="submit" form={STEP_FORM} look="plain" className="max-lg:hidden">
        Continue
      </Button>
    </Summary>
  );
}
