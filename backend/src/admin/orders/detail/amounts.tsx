import type { Totals as OrderTotals } from "@lbl/domain/order/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../../page/section";

/** Labelled amounts. The last is the one that matters, and `false` leaves a row out. */
export function Amounts({ rows }: { rows: ([string, number] | false)[] }): ReactNode {
  return (
    <dl className={clx(ROW, "txt-small text-ui-fg-subtle flex flex-col gap-1")}>
      {rows
        .filter((row) => row !== false)
        .map(([label, rand]) => (
          <div key={label} className="last:txt-medium-plus last:text-ui-fg-base flex gap-3">
            <dt className="grow">{label}</dt>
            <dd className="whitespace-nowrap tabular-nums">{formatRand(rand)}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Totals(totals: OrderTotals): ReactNode {
  return (
    <Amounts
      rows={[
        ["Subtotal", totals.item_total],
        totals.discount_total > 0 && ["Discount", -totals.discount_total],
        ["Shipping", totals.shipping_total],
        ["Total", totals.total],
      ]}
    />
  );
}
