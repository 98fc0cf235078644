import { modelPicturePath } from "@lbl/domain/catalog/picture-path";
import { itemOf, type Line, showLine } from "@lbl/domain/line/line";
import { isBalanceAsked } from "@lbl/domain/money/balance";
import { ledgerOf } from "@lbl/domain/money/ledger";
import { isFreeReplacement, isOnDeposit, mayStart, paymentState } from "@lbl/domain/money/standing";
import { canExpire, isUntouched, paymentDeadlines } from "@lbl/domain/order/deadlines";
import { unnamed } from "@lbl/domain/order/erasing";
import { fullName, liveHistory, type Order, shortName } from "@lbl/domain/order/order";
import type { Settings } from "@lbl/domain/platform/settings";
import type { OwnTracking, PublicTracking, Tracking } from "@lbl/domain/tracking/schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { buyerLinks, listInvoices } from "../books/invoices";
import { bankTransferFor } from "../money/payment";
import { findListedOrder, isKeyOf } from "../order/orders";
import { readSettings } from "../platform/settings";
import { reviewablesOf } from "../review/reviews";
import { dispatchOfOrder } from "../workshop/dispatch";
import { completionOf } from "./completion";

export function payBy(order: Order, settings: Settings): string | null {
  return canExpire(order) ? paymentDeadlines(order, settings).cancel.toISOString() : null;
}

/** A stranger sees no answers, and nothing of a buyer's own model, whose picture's address opens its file. */
function forStrangers(line: Line): Line {
  if (line.goods.kind === "upload" || line.choice.answers) return unnamed(line);
  return modelPicturePath(line.image_url) ? { ...line, image_url: null } : line;
}

function publicTracking(order: Order, expected_dispatch: string | null): PublicTracking {
  return {
    reference: order.reference,
    status: order.status,
    paid: ledgerOf(order).paid,
    replacement: isFreeReplacement(order),
    may_start: mayStart(order),
    customer_name: shortName(order),
    placed_at: order.placed_at,
    total: order.totals.total,
    waybill_number: order.waybill_number,
    expected_dispatch,
    delivery_method: order.delivery.method,
    items: order.lines.map((line) => showLine(forStrangers(line), publicUrl)),
    history: liveHistory(order).map(({ status, at, waybill_number }) => ({
      status,
      timestamp: at,
      waybill_number: waybill_number ?? undefined,
    })),
  };
}

/** Item for line. Nothing if one is in the owner's own words, or if it never was in a basket. */
function basketOf({ lines, source }: Order): OwnTracking["basket"] {
  const items = lines.flatMap((line) => itemOf(line) ?? []);
  // The set-up fee comes last, and comes back by itself.
  const count = lines.length - Number(lines.at(-1)?.goods.kind === "setup");
  return source === "site" && items.length === count ? items : [];
}

function ownTracking(
  order: Order,
  shown: PublicTracking,
  settings: Settings,
): Omit<OwnTracking, "invoices" | "completion" | "reviewable"> {
  const { received, refunded, due, dueNow } = ledgerOf(order);
  return {
    ...shown,
    ...order.totals,
    customer_name: fullName(order.customer),
    items: order.lines.map((line) => showLine(line, publicUrl)),
    customer: order.customer,
    company: order.company,
    customer_phone: formatPhone(order.customer.phone),
    delivery: order.delivery,
    notes: order.notes,
    payment_method: order.payment_method,
    payment_state: paymentState(order),
    amount_received: toRand(received),
    amount_refunded: toRand(refunded),
    amount_due: toRand(due),
    amount_due_now: toRand(dueNow),
    on_deposit: isOnDeposit(order),
    balance_asked: isBalanceAsked(order),
    pay_by: payBy(order, settings),
    bank_transfer: bankTransferFor(order, settings),
    can_cancel: isUntouched(order),
    basket: basketOf(order),
    again: order.lines.map((line) =>
      line.goods.kind === "variant" && !order.erased_at ? (itemOf(line) ?? null) : null,
    ),
    promo_code: order.promo_code ?? null,
  };
}

export async function trackingOf(
  container: MedusaContainer,
  order: Order,
  key?: string,
): Promise<Tracking> {
  const shown = publicTracking(order, await dispatchOfOrder(container, order));
  if (!isKeyOf(order, key)) return shown;
  const invoices = buyerLinks(order, await listInvoices(container, [order.reference]));
  const completion = await completionOf(container, order);
  return {
    ...ownTracking(order, shown, await readSettings(container)),
    invoices,
    completion,
    reviewable: await reviewablesOf(container, order),
  };
}

export async function readTracking(
  container: MedusaContainer,
  reference?: string,
  key?: string,
): Promise<Tracking> {
  return trackingOf(container, await findListedOrder(container, reference), key);
}

const readsBegun = new Map<string, Promise<Order>>();

/** Every page that follows an order hears of a change in the same tick, and they share one read. */
export function readChangedOrder(container: MedusaContainer, reference: string): Promise<Order> {
  const read = readsBegun.get(reference) ?? findListedOrder(container, reference);
  readsBegun.set(reference, read);
  queueMicrotask(() => readsBegun.delete(reference));
  return read;
}
