import { jobsFor } from "../workshop/jobs.ts";
import type { Clock } from "./change.ts";
import type { Order, OrderContents } from "./order.ts";
import { statusEntry } from "./progress.ts";

/** All that a source must decide about an order. */
export type PreparedOrder = Omit<
  OrderContents,
  "removed_lines" | "private_notes" | "left_to_buyer" | "quotation" | "moved_in"
> &
  Pick<Order, "source" | "payment_method" | "whatsapp_updates"> &
  Partial<Pick<Order, "left_to_buyer" | "replaces" | "quotation">>;

export type OrderIds = Pick<
  Order,
  "id" | "reference" | "key" | "medusa_order_id" | "payment_collection_id"
>;

export function newOrder(prepared: PreparedOrder, ids: OrderIds, clock: Clock): Order {
  return {
    left_to_buyer: null,
    replaces: null,
    quotation: null,
    moved_in: null,
    ...prepared,
    ...ids,
    removed_lines: [],
    private_notes: [],
    replacements: [],
    status: "pending",
    delivered: false,
    waybill_number: null,
    method_chosen_at: clock.now,
    promised_on: null,
    placed_at: clock.now,
    changed_at: clock.now,
    reminded_at: null,
    goes_out_at: null,
    closed_at: null,
    removed_at: null,
    erased_at: null,
    history: [statusEntry("pending", clock)],
    charges: [],
    receipts: [],
    refunds: [],
    jobs: jobsFor(prepared.lines),
    confirming: false,
  };
}
