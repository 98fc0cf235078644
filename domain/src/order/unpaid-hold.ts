import { type NewLine, unitsOf } from "../line/line.ts";
import { shelfDraws } from "../line/shelf.ts";
import { ledgerOf } from "../money/ledger.ts";
import type { Order } from "./order.ts";

/** The units that these lines reserve from stock. */
export function unitsHeld(lines: NewLine[]): number {
  return lines
    .flatMap((line) => (line.draws.length > 0 ? { units: unitsOf(line) } : shelfDraws(line)))
    .reduce((sum, { units }) => sum + units, 0);
}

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
  const isUnpaid = order.status === "pending" && ledgerOf(order).billed === null;
  return order.source === "site" && isUnpaid && unitsHeld(order.lines) > limit;
}

export function describeHold({ lines }: Order): string {
  return `It holds ${unitsHeld(lines)} units of your stock and is not paid yet. If you doubt it, cancel it.`;
}
