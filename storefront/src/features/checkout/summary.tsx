import type { Line } from "@lbl/domain/api/checkout";
import { type BasketLine, basketTotal, lineTotal } from "@lbl/domain/basket";
import { shippingCharge, shortOfFreeShipping } from "@lbl/domain/free-shipping";
import { roundToCents } from "@lbl/domain/money";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { OrderLines } from "../order/order-lines.tsx";
import { Totals, type TotalsProps } from "../order/totals.tsx";
import { STEP_FORM } from "./steps.ts";

interface Props {
  lines: Line[];
  totals: TotalsProps;
  method: string;
  className?: string;
  children?: ReactNode;
}

export function CheckoutTotals({ totals, method }: Pick<Props, "totals" | "method">): ReactNode {
  const shop = useShop();
  const goods = totals.item_total - totals.discount_total;
  const shipsFree =
    method !== "free-collection" && shortOfFreeShipping(goods, shop.free_shipping_from) === 0;
  const chosen = shop.delivery_methods.find(({ id }) => id === method);
  return (
    <div>
      {shipsFree && (
        <p className="mb-4 rounded-xl bg-good-wash py-2 text-center text-sm font-bold text-good">
          FREE SHIPPING APPLIED
        </p>
      )}
      <Totals {...totals} method={chosen?.title} unknownShipping="Not chosen yet" />
    </div>
  );
}

export function Summary({ lines, totals, method, className = "", children }: Props): ReactNode {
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
      <CheckoutTotals totals={totals} method={method} />
      {children}
    </section>
  );
}

/** Before Review the sums are the browser's own, from the catalogue's prices. */
export function BasketSummary({
  basket,
  method,
}: {
  basket: BasketLine[];
  method: string;
}): ReactNode {
  const shop = useShop();
  const goods = basketTotal(basket);
  const price = shop.delivery_methods.find(({ id }) => id === method)?.price;
  const shipping =
    price === undefined ? null : shippingCharge(price, goods, shop.free_shipping_from);
  return (
    <Summary
      lines={basket.map((line) => ({ ...line, ...line.item, total: lineTotal(line) }))}
      method={method}
      totals={{
        item_total: goods,
        discount_total: 0,
        shipping_total: shortOfFreeShipping(goods, shop.free_shipping_from) === 0 ? 0 : shipping,
        total: roundToCents(goods + (shipping ?? 0)),
      }}
    >
      <Button type="submit" form={STEP_FORM} look="plain" className="max-lg:hidden">
        Continue
      </Button>
    </Summary>
  );
}
