import { moneyConcerns } from "@lbl/domain/money/concerns";
import { ledgerOf, paymentState, refundable } from "@lbl/domain/money/ledger";
import { voidableReceipts } from "@lbl/domain/money/paying";
import { goodsHaveLeft } from "@lbl/domain/order/ending";
import { orderPath } from "@lbl/domain/order/links";
import { destinationTown, fullName, isFinal, type Order } from "@lbl/domain/order/order";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { undoableEntry } from "@lbl/domain/order/progress";
import type { Settings } from "@lbl/domain/platform/settings";
import { toRand } from "@lbl/domain/values/rand";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { noticeConcerns } from "../money/money-concerns";
import { readSettings } from "../platform/settings";
import { payBy, shownLine } from "../tracking/tracking";

export function toOwnerOrder(order: Order, settings: Settings): OwnerOrder {
  const ledger = ledgerOf(order);
  return {
    reference: order.reference,
    medusa_order_id: order.medusa_order_id,
    status: order.status,
    paid: ledger.paid,
    delivered: order.delivered,
    waybill_number: order.waybill_number,
    placed_at: order.placed_at,
    closed_at: order.closed_at,
    customer: order.customer,
    customer_name: fullName(order.customer),
    whatsapp_url: whatsappLink(order.customer.phone),
    whatsapp_updates: order.whatsapp_updates,
    buyer_url: publicUrl(orderPath(order)),
    delivery: order.delivery,
    town: destinationTown(order.delivery),
    notes: order.notes,
    items: order.lines.map((line) => ({
      ...shownLine(line),
      id: line.id,
      product_id: line.product_id,
      custom_print_id: line.custom_print_id,
    })),
    ...order.totals,
    payment_method: order.payment_method,
    payment_state: paymentState(order),
    amount_received: toRand(ledger.received),
    amount_refunded: toRand(ledger.refunded),
    amount_due: toRand(ledger.due),
    amount_owed_back: toRand(ledger.owedBack),
    pay_by: payBy(order, settings),
    concerns: moneyConcerns(order, settings, new Date()),
    receipts: order.receipts.map((receipt) => ({
      id: receipt.id,
      source: receipt.source,
      payfast_payment_id: receipt.source === "payfast" ? receipt.source_id : null,
      amount: toRand(receipt.cents),
      fee: toRand(receipt.fee_cents),
      refundable: toRand(refundable(order, receipt)),
      timestamp: receipt.at,
      voided_at: receipt.voided_at,
    })),
    refunds: order.refunds.map(({ id, method, state, cents, reason, at }) => ({
      id,
      method,
      state,
      amount: toRand(cents),
      reason,
      timestamp: at,
    })),
    history: order.history.map(({ at, ...entry }) => ({ ...entry, timestamp: at })),
    final: isFinal(order),
    goods_have_left: goodsHaveLeft(order),
    undo_entry_id: undoableEntry(order)?.id ?? null,
    can_undo_paid: voidableReceipts(order).length > 0,
  };
}

/** The reply of every route that shows or changes one order. Unlike a list, it has its notices. */
export async function ownerOrderReply(
  container: MedusaContainer,
  order: Order,
): Promise<{ order: OwnerOrder }> {
  const shown = toOwnerOrder(order, await readSettings(container));
  const notices = await noticeConcerns(container, { reference: order.reference });
  return { order: { ...shown, concerns: [...notices, ...shown.concerns] } };
}
