import type { Body } from "@lbl/domain/api/calls";
import { describeLine } from "@lbl/domain/line/choice";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { callAdminWithin, isRefusal } from "../admin-api";
import { newId } from "../forms/use-once";
import type { Entry } from "./order-values";

/**
 * A sale is written to the phone's storage before it is sent, and stays there until the shop has
 * answered it. Each has a key of its own, so that two tabs cannot write over each other's.
 */

const PREFIX = "unsentSale:";
export const QUEUE_CHANGED = "unsentSalesUpdated";

/** The most that the next customer waits. */
const FIRST_TRY_MS = 6000;
const LATER_TRY_MS = 30_000;

export interface UnsentSale extends Entry {
  body: Body<"POST /admin/shop/orders">;
  sold_at: number;
  /** Why the last try failed. */
  trouble?: string;
  /** The shop said no to the sale itself, so trying again would not help. */
  is_refused?: boolean;
}

function keep(sale: UnsentSale): void {
  localStorage.setItem(PREFIX + sale.body.request_id, JSON.stringify(sale));
  window.dispatchEvent(new Event(QUEUE_CHANGED));
}

export function drop({ body }: UnsentSale): void {
  localStorage.removeItem(PREFIX + body.request_id);
  window.dispatchEvent(new Event(QUEUE_CHANGED));
}

/** Oldest first, without one whose first try is still under way. */
export function unsentSales(): UnsentSale[] {
  return (
    Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      // Safe: only `keep` writes these keys.
      .map(([, json]) => JSON.parse(json) as UnsentSale)
      .filter(({ trouble, sold_at }) => trouble ?? Date.now() - sold_at > FIRST_TRY_MS)
      .sort((a, b) => a.sold_at - b.sold_at)
  );
}

/** Being logged out or too quick is no word on the sale. */
const isFinal = (error: unknown): boolean =>
  isRefusal(error) && ![401, 403, 408, 429].includes(error.status);

function noteFailure(sale: UnsentSale, error: unknown): void {
  // Another tab may have sent it meanwhile.
  if (localStorage.getItem(PREFIX + sale.body.request_id) === null) return;
  const trouble = isRefusal(error) ? error.message : "The shop could not be reached.";
  keep({ ...sale, trouble, is_refused: isFinal(error) });
}

/** Gives the order, or null if the sale has to wait on the phone. A refusal is thrown, and nothing is kept. */
export async function sell(entry: Entry): Promise<OwnerOrder | null> {
  const sale = { ...entry, body: { ...entry.body, request_id: newId() }, sold_at: Date.now() };
  keep(sale);
  try {
    const { order } = await callAdminWithin(FIRST_TRY_MS, "POST /admin/shop/orders", {
      body: sale.body,
    });
    drop(sale);
    return order;
  } catch (error) {
    if (isFinal(error)) {
      drop(sale);
      throw error;
    }
    noteFailure(sale, error);
    return null;
  }
}

/** The buyer has left with the goods by now, so a low count cannot refuse it. True once it counts. */
export async function sendAgain(sale: UnsentSale): Promise<boolean> {
  try {
    const body = { ...sale.body, sell_anyway: true };
    await callAdminWithin(LATER_TRY_MS, "POST /admin/shop/orders", { body });
  } catch (error) {
    if (!isRefusal(error) || error.code !== "already_recorded") {
      noteFailure(sale, error);
      return false;
    }
  }
  drop(sale);
  return true;
}

/** For a sale that names a product or a colour which has gone since. The money then still counts. */
export function inWords(sale: UnsentSale): UnsentSale {
  const items = sale.lines.map((line) => ({
    title: describeLine(line).slice(0, LIMITS.title),
    unit_price: line.unit_price,
    quantity: line.quantity,
    to_print: line.to_print,
  }));
  return { ...sale, body: { ...sale.body, items } };
}
