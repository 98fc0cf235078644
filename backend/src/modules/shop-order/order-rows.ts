import { isListed, ledgerOf } from "@lbl/domain/money/ledger";
import { destinationTown, fullName, type Order } from "@lbl/domain/order/order";
import { ORDER_STATUSES } from "@lbl/domain/order/status";
import { foldText } from "@lbl/domain/values/folded-text";
import { toCents } from "@lbl/domain/values/rand";
import type { InferTypeOf } from "@medusajs/framework/types";
import { MedusaError } from "@medusajs/framework/utils";
import type { ShopOrder } from "./models/shop-order";

export type OrderRow = InferTypeOf<typeof ShopOrder>;

type Contents = Pick<
  Order,
  "customer" | "delivery" | "notes" | "lines" | "totals" | "vat_cents" | "promo_code"
>;

const iso = (time: Date): string => new Date(time).toISOString();
const isoOrNull = (time: Date | null): string | null => time && iso(time);

export const dateOrNull = (time: string | null): Date | null => (time ? new Date(time) : null);

function oldestFirst<Entry extends { id: string; at: Date }>(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => iso(a.at).localeCompare(iso(b.at)) || a.id.localeCompare(b.id));
}

/** Takes a placed row, with its history, receipts and refunds. */
export function toOrder(row: OrderRow, confirming: boolean): Order {
  const { medusa_order_id, payment_collection_id, payment_method, method_chosen_at, placed_at } =
    row;
  if (
    !medusa_order_id ||
    !payment_collection_id ||
    !payment_method ||
    !method_chosen_at ||
    !placed_at
  ) {
    throw new MedusaError(
      MedusaError.Types.UNEXPECTED_STATE,
      `${row.reference} is not a placed order`,
    );
  }
  return {
    // Only `toColumns` writes it.
    ...(row.contents as Contents),
    id: row.id,
    reference: row.reference,
    key: row.key,
    medusa_order_id,
    payment_collection_id,
    status: row.status,
    delivered: row.delivered,
    waybill_number: row.waybill_number,
    whatsapp_updates: row.whatsapp_updates,
    payment_method,
    method_chosen_at: iso(method_chosen_at),
    kept_excess_cents: row.kept_excess_cents,
    stock_outcome: row.stock_outcome,
    units_held: row.units_held,
    placed_at: iso(placed_at),
    reminded_at: isoOrNull(row.reminded_at),
    closed_at: isoOrNull(row.closed_at),
    removed_at: isoOrNull(row.removed_at),
    history: oldestFirst(row.history).map((entry) => ({
      id: entry.id,
      status: entry.status,
      waybill_number: entry.waybill_number,
      at: iso(entry.at),
      undone_at: isoOrNull(entry.undone_at),
    })),
    receipts: oldestFirst(row.receipts).map((receipt) => ({
      id: receipt.id,
      source: receipt.source,
      source_id: receipt.source_id,
      cents: receipt.cents,
      fee_cents: receipt.fee_cents,
      at: iso(receipt.at),
      voided_at: isoOrNull(receipt.voided_at),
    })),
    refunds: oldestFirst(row.refunds).map((refund) => ({
      id: refund.id,
      receipt_id: refund.receipt_id,
      request_id: refund.request_id,
      method: refund.method,
      state: refund.state,
      cents: refund.cents,
      reason: refund.reason,
      refundable_before_cents: refund.refundable_before_cents,
      at: iso(refund.at),
    })),
    confirming,
  };
}

function searchText({ reference, customer, delivery, waybill_number }: Order): string {
  const nationalPhone = customer.phone.replace(/^\+27/, "0");
  const parts = [reference, fullName(customer), customer.email, customer.phone, nationalPhone];
  return foldText([...parts, destinationTown(delivery), waybill_number].join(" "));
}

export function toColumns(
  order: Order,
): Partial<Omit<OrderRow, "history" | "receipts" | "refunds">> {
  const { customer, delivery, notes, lines, totals, vat_cents, promo_code } = order;
  const { paid, owedBack } = ledgerOf(order);
  return {
    id: order.id,
    contents: {
      customer,
      delivery,
      notes,
      lines,
      totals,
      vat_cents,
      promo_code,
    } satisfies Contents,
    status: order.status,
    delivered: order.delivered,
    waybill_number: order.waybill_number,
    whatsapp_updates: order.whatsapp_updates,
    payment_method: order.payment_method,
    method_chosen_at: new Date(order.method_chosen_at),
    kept_excess_cents: order.kept_excess_cents,
    stock_outcome: order.stock_outcome,
    placed_at: new Date(order.placed_at),
    reminded_at: dateOrNull(order.reminded_at),
    closed_at: dateOrNull(order.closed_at),
    removed_at: dateOrNull(order.removed_at),
    listed: isListed(order),
    paid,
    owes_refund: owedBack > 0 || order.refunds.some((refund) => refund.state === "unconfirmed"),
    total_cents: toCents(order.totals.total),
    status_rank: ORDER_STATUSES.indexOf(order.status),
    customer_name: foldText(fullName(customer)),
    email: customer.email,
    phone: customer.phone,
    delivery_method: delivery.method,
    search_text: searchText(order),
  };
}
