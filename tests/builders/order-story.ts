import type { Line } from "../../domain/src/line/line.ts";
import { USUAL_MAKING } from "../../domain/src/line/making.ts";
import { applyAction } from "../../domain/src/order/actions.ts";
import type { OrderChange } from "../../domain/src/order/change.ts";
import { newOrder } from "../../domain/src/order/new-order.ts";
import { type Order, revisionOf } from "../../domain/src/order/order.ts";
import { priceLines } from "../../domain/src/order/pricing.ts";

// For the domain's tables: an order and what happens to it, with no shop.

/** Wednesday, 10:00 in Bloemfontein. */
export const PLACED = "2026-12-23T08:00:00.000Z";

export const hoursOn = (hours: number) =>
  new Date(Date.parse(PLACED) + hours * 3_600_000).toISOString();

export function aLine(fields: object = {}): Line {
  return {
    id: "vase",
    goods: {
      kind: "variant",
      product_id: "vase",
      variant_id: "one",
      unit_count: 1,
      discountable: true,
    },
    choice: {},
    title: "Vase",
    image_url: null,
    quantity: 1,
    unit_price: 100,
    making: USUAL_MAKING,
    draws: [{ inventory_item_id: "vases", units: 1 }],
    shelf: null,
    stock_outcome: null,
    ...fields,
  };
}

/** An unpaid transfer of R100, for collection. Its totals follow its `lines`, `discounts` and `vat`. */
export function aPlacedOrder(fields: any = {}): Order {
  const terms = { lines: [aLine()], discounts: [], shipping: 0, vat: null, ...fields };
  const prepared = {
    customer: { first_name: "Thandi", last_name: "Example", email: "thandi@example.com" },
    delivery: { method: "free-collection" },
    source: "site",
    payment_method: "bank-transfer",
    deposit_cents: 0,
    ...terms,
    ...priceLines(terms),
  };
  const ids: any = { reference: "LBL-K7MQQ" };
  return { ...newOrder(prepared, ids, { now: PLACED, newId: () => "placed" }), ...fields };
}

export const WITH_VAT = { vat: { percent: 15, number: "4123456789" } };

const withRevision = (order: Order, action) =>
  action.type === "amend" ? { revision: revisionOf(order), ...action } : action;

/**
 * The change that each action makes. They come a minute apart unless one has a `now`, and what the
 * first makes has the id `1`, what the second makes `2`, and so on.
 */
export function changesOf(order: Order, actions: any[]): OrderChange[] {
  return actions.map((action, at) => {
    let made = 0;
    const now = action.now ?? hoursOn((at + 1) / 60);
    const newId = () => `${at + 1}${"+".repeat(made++)}`;
    const change = applyAction(order, withRevision(order, action), { now, newId });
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
export const keep = { type: "keepExcess" };
export const writeOff = { type: "writeOff" };
/** Each takes the number of the action that made it. */
export const voidReceipt = (step: number) => ({ type: "voidReceipt", id: String(step) });
export const voidCharge = (step: number) => ({ type: "voidCharge", id: String(step) });

export const amend = (lines: Line[], fields: object = {}) => ({
  type: "amend",
  lines,
  delivery: { method: "free-collection" },
  terms: { method: "free-collection", price: 0, free_from: null },
  notify: true,
  ...fields,
});
/** An edit that leaves one line, at this price. */
export const priceAt = (rand: number) => amend([aLine({ id: `at ${rand}`, unit_price: rand })]);
