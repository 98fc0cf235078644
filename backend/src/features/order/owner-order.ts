import { type Line, printIdOf, productIdOf, showLine } from "@lbl/domain/line/line";
import { describeSettings } from "@lbl/domain/line/making";
import { isBalanceAsked } from "@lbl/domain/money/balance";
import { moneyConcerns } from "@lbl/domain/money/concerns";
import { ledgerOf } from "@lbl/domain/money/ledger";
import { voidableOwnerReceipts, voidObstacle } from "@lbl/domain/money/paying";
import { bankDate } from "@lbl/domain/money/records";
import { returnable } from "@lbl/domain/money/returning";
import { isOnDeposit, mayStart, paymentState, refundable } from "@lbl/domain/money/standing";
import { isShippingWaived } from "@lbl/domain/order/amending";
import { leftToBuyer } from "@lbl/domain/order/completing";
import { goodsHaveLeft } from "@lbl/domain/order/ending";
import { orderPath } from "@lbl/domain/order/links";
import {
  destinationTown,
  fullName,
  isFinal,
  type Order,
  revisionOf,
} from "@lbl/domain/order/order";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { undoableEntry } from "@lbl/domain/order/progress";
import type { Settings } from "@lbl/domain/platform/settings";
import { toRand } from "@lbl/domain/values/rand";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import { jobsOfLine, progressOf } from "@lbl/domain/workshop/jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { mirrorConcerns, noticeConcerns } from "../money/money-concerns";
import { readSettings } from "../platform/settings";
import { payBy } from "../tracking/tracking";

function toOwnerLine(order: Order, line: Line): OwnerOrder["items"][number] {
  return {
    ...showLine(line, publicUrl),
    id: line.id,
    product_id: productIdOf(line),
    variant_id: line.goods.kind === "variant" ? line.goods.variant_id : undefined,
    custom_print_id: printIdOf(line),
    upload_id: line.goods.kind === "upload" ? line.goods.upload_id : undefined,
    choice: line.choice,
    from_shelf: (line.shelf?.colors ?? [])
      .filter(({ taken }) => taken > 0)
      .map(({ color, taken }) => ({ color, units: taken })),
    returnable: returnable(order, line),
    jobs: jobsOfLine(order.jobs, line).map((job) => ({
      id: job.id,
      is_estimated: job.upload_id !== null && job.minutes !== null,
      part: job.name,
      units: job.units,
      done: progressOf(job).done,
      material: job.material,
      color: job.color,
      details: describeSettings(job),
    })),
  };
}

export function toOwnerOrder(order: Order, settings: Settings): OwnerOrder {
  const ledger = ledgerOf(order);
  return {
    reference: order.reference,
    revision: revisionOf(order),
    source: order.source,
    replaces: order.replaces,
    replacements: order.replacements,
    medusa_order_id: order.medusa_order_id,
    status: order.status,
    paid: ledger.paid,
    delivered: order.delivered,
    waybill_number: order.waybill_number,
    placed_at: order.placed_at,
    changed_at: order.changed_at,
    removed_at: order.removed_at,
    closed_at: order.closed_at,
    erased_at: order.erased_at,
    promised_on: order.promised_on,
    customer: order.customer,
    billing_address: order.billing_address,
    company: order.company,
    quotation: order.quotation,
    customer_name: fullName(order.customer),
    whatsapp_url: whatsappLink(order.customer.phone),
    whatsapp_updates: order.whatsapp_updates,
    buyer_url: publicUrl(orderPath(order)),
    delivery: order.delivery,
    town: destinationTown(order.delivery),
    notes: order.notes,
    private_notes: order.private_notes.map(({ at, ...note }) => ({ ...note, timestamp: at })),
    left_to_buyer: leftToBuyer(order),
    items: order.lines.map((line) => toOwnerLine(order, line)),
    ...order.totals,
    shipping_waived: isShippingWaived(order),
    payment_method: order.payment_method,
    payment_state: paymentState(order),
    amount_received: toRand(ledger.received),
    amount_refunded: toRand(ledger.refunded),
    amount_due: toRand(ledger.due),
    amount_due_now: toRand(ledger.dueNow),
    amount_owed_back: toRand(ledger.owedBack),
    amount_written_off: toRand(ledger.writtenOff),
    amount_kept: toRand(ledger.kept),
    deposit: toRand(ledger.deposit),
    on_deposit: isOnDeposit(order),
    balance_asked: isBalanceAsked(order),
    paid_on: ledger.paidOn,
    may_start: mayStart(order),
    pay_by: payBy(order, settings),
    concerns: moneyConcerns(order, settings, new Date()),
    receipts: order.receipts.map((receipt) => ({
      id: receipt.id,
      source: receipt.source,
      method: receipt.method,
      was_marked: receipt.was_marked,
      payfast_payment_id: receipt.source === "payfast" ? receipt.source_id : null,
      amount: toRand(receipt.cents),
      fee: toRand(receipt.fee_cents),
      refundable: toRand(refundable(order, receipt)),
      bank_date: bankDate(receipt),
      timestamp: receipt.at,
      voided_at: receipt.voided_at,
      can_void: !receipt.voided_at && !voidObstacle(order, receipt),
    })),
    charges: order.charges.map(({ id, kind, cents, summary, at, voided_at }) => ({
      ...{ id, kind, summary, voided_at },
      amount: toRand(cents),
      timestamp: at,
    })),
    refunds: order.refunds.map(({ id, method, state, cents, reason, returned, at }) => ({
      id,
      method,
      state,
      amount: toRand(cents),
      reason,
      returned,
      timestamp: at,
    })),
    history: order.history.map(({ at, ...entry }) => ({ ...entry, timestamp: at })),
    final: isFinal(order),
    goods_have_left: goodsHaveLeft(order),
    undo_entry_id: undoableEntry(order)?.id ?? null,
    can_undo_paid: voidableOwnerReceipts(order).length > 0,
  };
}

/** The reply of every route that shows or changes one order. Unlike a list, it has its notices. */
export async function ownerOrderReply(
  container: MedusaContainer,
  order: Order,
): Promise<{ order: OwnerOrder }> {
  const shown = toOwnerOrder(order, await readSettings(container));
  const [notices, mirror] = await Promise.all([
    noticeConcerns(container, { reference: order.reference }),
    mirrorConcerns(container),
  ]);
  const own = mirror.filter(({ reference }) => reference === order.reference);
  return { order: { ...shown, concerns: [...notices, ...shown.concerns, ...own] } };
}
