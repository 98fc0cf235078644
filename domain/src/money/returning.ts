import { describeLine } from "../line/choice.ts";
import type { Line } from "../line/line.ts";
import { goodsHaveLeft } from "../order/ending.ts";
import { lineNamed, type Order } from "../order/order.ts";
import { formatCents } from "../values/rand.ts";
import { invalidField } from "../values/shop-error.ts";
import { ledgerOf } from "./ledger.ts";
import type { Return } from "./records.ts";

/** Goods that come back are named on the refund that is made for them. */

/** A refund that PayFast has yet to confirm counts, so that nothing is named twice. */
export function returnsOf({ refunds }: Order): Return[] {
  return refunds.flatMap(({ state, returned }) => (state === "failed" ? [] : returned));
}

/** How many of a line the buyer has. */
export function returnable(order: Order, line: Line): number {
  const isOut = line.stock_outcome ? line.stock_outcome === "deducted" : goodsHaveLeft(order);
  const back = returnsOf(order).filter(({ id }) => id === line.id);
  return isOut ? back.reduce((left, { quantity }) => left - quantity, line.quantity) : 0;
}

export function checkReturns(order: Order, returned: Return[]): void {
  for (const [index, { id, quantity }] of returned.entries()) {
    const line = lineNamed(order, returned, index, "returned");
    const most = returnable(order, line);
    if (quantity <= most) continue;
    const advice = most === 0 && !returnsOf(order).some((back) => back.id === id);
    throw invalidField(
      `returned.${index}.quantity`,
      `The buyer has ${most} of ${line.title}.${advice ? " To take it off the order, edit the items." : ""}`,
    );
  }
  // A refund on an order that is not paid in full is simply due again, and would not lower its price.
  const { due } = ledgerOf(order);
  if (returned.length > 0 && due > 0) {
    const advice = "Record that payment, or accept what was paid as the whole price, first.";
    throw invalidField("returned", `${formatCents(due)} is still due on this order. ${advice}`);
  }
}

/** `1 × Vase, Red; 2 × Hook` */
export function describeReturns({ lines }: Order, returned: Return[]): string {
  return returned
    .flatMap(({ id, quantity }) => {
      const line = lines.find((one) => one.id === id);
      return line ? `${quantity} × ${describeLine(line)}` : [];
    })
    .join("; ");
}
