import type { BasketTotals } from "@lbl/domain/checkout/basket-price";
import type { ReactNode } from "react";
import { Price } from "../../ui/price.tsx";

interface Props extends BasketTotals {
  method?: string;
  unknownShipping?: string;
}

export function Totals(props: Props): ReactNode {
  const { shipping_total: shipping, method, unknownShipping = "Calculated at checkout" } = props;
  return (
    <dl className="space-y-2 *:flex *:items-baseline *:justify-between *:gap-4 [&_dd]:text-right">
      <div>
        <dt>Subtotal</dt>
        <dd>
          <Price rand={props.item_total} />
        </dd>
      </div>
      {props.discount_total > 0 && (
        <div className="font-semibold text-good">
          <dt>Discount</dt>
          <dd>
            <Price rand={-props.discount_total} />
          </dd>
        </div>
      )}
      <div>
        <dt>Shipping {method && <span className="block text-sm text-muted">{method}</span>}</dt>
        <dd>
          {shipping === null && <span className="text-muted">{unknownShipping}</span>}
          {shipping === 0 && <span className="font-bold text-good">FREE</span>}
          {shipping !== null && shipping > 0 && <Price rand={shipping} />}
        </dd>
      </div>
      <div className="mt-3 border-t-2 border-ink pt-3 font-display text-2xl font-bold">
        <dt>Total</dt>
        <dd>
          <Price rand={props.total} />
        </dd>
      </div>
    </dl>
  );
}
