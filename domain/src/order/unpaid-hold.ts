import { ledgerOf } from "../money/ledger.ts";
import type { Order } from "./order.ts";

/**
 * An order reserves its stock before it is paid. A shopper's largest unpaid order may be any size;
 * the limit is on the rest together.
 */
export function isWithinHold(unitsOfEachOrder: number[], limit: number): boolean {
  const rest = unitsOfEachOrder.toSorted((a, b) => b - a).slice(1);
  return rest.reduce((sum, units) => sum + units, 0) <= limit;
}

/** The owner is told of one, as it keeps that much off the shelves for as long as it is unpaid. */
export function isLargeUnpaid(order: Order, limit: number): boolean {
  return order.units_held > limit && order.status === "pending" && ledgerOf(order).due > 0;
}

export function describeHold({ units_held }: Order): string {
  return `It holds ${units_held} units of your stock and is not paid yet. If you doubt it, cancel it.`;
}
