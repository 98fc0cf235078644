import { uploadsOf } from "@lbl/domain/line/line";
import { ledgerOf } from "@lbl/domain/money/ledger";
import {
  getsNoInvoice,
  isListed,
  isOnDeposit,
  isUndecided,
  mayStart,
} from "@lbl/domain/money/standing";
import {
  destinationTown,
  fullName,
  type Order,
  orderContentsSchema,
} from "@lbl/domain/order/order";
import { ORDER_STATUSES } from "@lbl/domain/order/status";
import { unitsHeld } from "@lbl/domain/order/unpaid-hold";
import { foldText } from "@lbl/domain/values/folded-text";
import { workLeft } from "@lbl/domain/workshop/dispatch";
import type { InferTypeOf } from "@medusajs/framework/types";
import type { ShopOrder } from "./models/shop-order";

export type OrderRow = InferTypeOf<typeof ShopOrder>;

export const FORMAT = 2;

function searchText(order: Order): string {
  const { reference, customer, company, quotation, delivery, waybill_number } = order;
  const numbers = [waybill_number, company?.order_number, quotation?.number];
  const nationalPhone = customer.phone.replace(/^\+27/, "0");
  const parts = [reference, fullName(customer), customer.email, customer.phone, nationalPhone];
  return foldText([...parts, company?.name, destinationTown(delivery), ...numbers].join(" "));
}

/** What SQL needs to know of an order, so that it never works any of it out. */
function figuresOf(order: Order): Partial<OrderRow> {
  const { paid, paidOn, price, held, due, dueNow, owedBack, sold, billed } = ledgerOf(order);
  return {
    listed: isListed(order),
    paid,
    paid_on: paidOn,
    may_start: mayStart(order),
    on_deposit: isOnDeposit(order),
    undecided: isUndecided(order),
    owes_refund: owedBack > 0 || order.refunds.some((refund) => refund.state === "unconfirmed"),
    total_cents: price,
    held_cents: held,
    due_cents: due,
    due_now_cents: dueNow,
    owed_back_cents: owedBack,
    sold_cents: sold,
    billed_cents: getsNoInvoice(order) ? null : billed,
    units_held: unitsHeld(order.lines),
    minutes_left: workLeft(order).minutes,
    status_rank: ORDER_STATUSES.indexOf(order.status),
    customer_name: foldText(fullName(order.customer)),
    email: order.customer.email,
    phone: order.customer.phone,
    delivery_method: order.delivery.method,
    search_text: searchText(order),
    quote_id: order.quotation?.id ?? null,
    upload_ids: [...order.lines, ...order.removed_lines].flatMap(uploadsOf),
  };
}

const COLUMNS: (keyof Order & keyof OrderRow)[] = [
  "source",
  "replaces",
  "status",
  "delivered",
  "waybill_number",
  "whatsapp_updates",
  "payment_method",
  "method_chosen_at",
  "promised_on",
  "placed_at",
  "reminded_at",
  "goes_out_at",
  "closed_at",
  "removed_at",
  "erased_at",
];

/** The contents are parsed on the way in too, so that nothing is stored which could not be read. */
export function toColumns(order: Order): Record<string, unknown> {
  return {
    ...Object.fromEntries(COLUMNS.map((name) => [name, order[name]])),
    ...figuresOf(order),
    contents: orderContentsSchema.parse(order),
    format: FORMAT,
    updated_at: order.changed_at,
  };
}
