import { applyAction } from "../../domain/src/order/actions.ts";
import type { OrderChange } from "../../domain/src/order/change.ts";
import type { Order } from "../../domain/src/order/order.ts";

// For the domain's tables: an order and what happens to it, with no shop.

/** Wednesday, 10:00 in Bloemfontein. */
export const PLACED = "2026-12-23T08:00:00.000Z";

export const hoursOn = (hours: number) =>
  new Date(Date.parse(PLACED) + hours * 3_600_000).toISOString();

/** An unpaid transfer of R100, for collection. */
export function aPlacedOrder(fields: object = {}): Order {
  return {
    reference: "LBL-K7MQQ",
    status: "pending",
    delivered: false,
    waybill_number: null,
    customer: { first_name: "Thandi", last_name: "Example", email: "thandi@example.com" },
    delivery: { method: "free-collection" },
    lines: [{ title: "Vase", quantity: 1, unit_price: 100 }],
    totals: { total: 100, discount_total: 0, shipping_total: 0 },
    vat_cents: 0,
    payment_method: "bank-transfer",
    placed_at: PLACED,
    method_chosen_at: PLACED,
    kept_excess_cents: 0,
    units_held: 1,
    stock_outcome: null,
    closed_at: null,
    removed_at: null,
    history: [{ id: "placed", status: "pending", at: PLACED }],
    receipts: [],
    refunds: [],
    ...fields,
  } as any;
}

/**
 * The change that each action makes. They come a minute apart unless one has a `now`, and what the
 * first makes has the id `1`, what the second makes `2`, and so on.
 */
export function changesOf(order: Order, actions: any[]): OrderChange[] {
  return actions.map((action, at) => {
    let made = 0;
    const now = action.now ?? hoursOn((at + 1) / 60);
    const newId = () => `${at + 1}${"+".repeat(made++)}`;
    const change = applyAction(order, action, { now, newId });
    order = change.order;
    return change;
  });
}

export const orderAfter = (actions: any[], order = aPlacedOrder()): Order =>
  changesOf(order, actions).at(-1)?.order ?? order;

/** Without `cents`, what is outstanding. */
export const pay = (cents?: number) => ({ type: "recordOwnerReceipt", cents });
export const payByPayfast = (cents: number) => ({
  type: "recordReceipt",
  source: "payfast",
  source_id: String(cents),
  cents,
  fee_cents: 0,
});
export const undoPayment = { type: "voidOwnerReceipts" };
export const refund = (cents: number) => ({
  type: "recordRefund",
  cents,
  reason: "Asked",
  request_id: String(cents),
});
export const cancel = { type: "cancelAsOwner" };
