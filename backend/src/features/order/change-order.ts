import { settleVat } from "@lbl/domain/money/charging";
import { ledgerOf } from "@lbl/domain/money/ledger";
import { liveReceipts } from "@lbl/domain/money/standing";
import { applyAction, type OrderAction } from "@lbl/domain/order/actions";
import type { OrderChange } from "@lbl/domain/order/change";
import type { Order } from "@lbl/domain/order/order";
import { type OrderRequest, requestOf } from "@lbl/domain/order/requests";
import { usedByChange } from "@lbl/domain/workshop/filament";
import type { MedusaContainer } from "@medusajs/framework/types";
import { writeReportRows } from "../../modules/report/report-store";
import { writeChange } from "../../modules/shop-order/order-store";
import { announce } from "../../runtime/announcements";
import { readClock } from "../../runtime/clock";
import { poolOf } from "../../runtime/database";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { invoiceChangedOrder } from "../books/issue-invoices";
import { readPalette } from "../catalog/palette";
import { readSettings } from "../platform/settings";
import { readRates } from "../report/rates";
import { withPromise } from "../workshop/dispatch";
import { spendFilament } from "../workshop/filament";
import { mirrorOrder, needsMirroring } from "./mirror-order";
import { findOrder } from "./orders";

/** An order as it was read under the lock, and what is to happen to it. */
export type Step = [Order, OrderAction?];

/** Steps that are stored together or not at all. The first one's order is the answer. */
export interface Plan {
  steps: [Step, ...Step[]];
  sent?: OrderRequest;
}

/** What a step would do, with the two things that follow from the shop as it is at this moment. */
export async function tryStep(
  container: MedusaContainer,
  [before, action]: Step,
): Promise<OrderChange> {
  const clock = readClock();
  const change = action ? applyAction(before, action, clock) : { order: before };
  let { order } = change;
  if (order === before) return change;
  const isFirstPayment = liveReceipts(before).length === 0 && liveReceipts(order).length > 0;
  if (isFirstPayment && ledgerOf(before).billed === null) {
    order = settleVat(order, (await readSettings(container)).vat_number, clock);
  }
  return { ...change, order: await withPromise(container, { ...order, changed_at: clock.now }) };
}

interface Tried {
  before: Order;
  change: OrderChange;
}

/** One transaction, and the point of no return: nothing after it can fail the change. */
async function save(
  container: MedusaContainer,
  tried: Tried[],
  sent?: OrderRequest,
): Promise<void> {
  const changed = tried.filter(({ before, change }) => change.order !== before);
  if (changed.length === 0) return;
  const palette = await readPalette(container);
  const rates = await readRates(container, changed);
  await poolOf(container).transaction(async (transaction) => {
    if (sent) await recordRequest(transaction, sent.request, sent.outcome);
    for (const { before, change } of changed) {
      const columns = needsMirroring(before, change.order) ? { mirrored: false } : {};
      await writeChange(transaction, before, change, columns);
      await writeReportRows(transaction, change.order, rates);
      await spendFilament(transaction, palette, usedByChange(before, change.order));
    }
  });
  await announce(
    container,
    "order",
    changed.map(({ before }) => before.reference),
  );
}

/** The one way that placed orders change. `plan` runs under the shop's lock. */
export async function changeOrders(
  container: MedusaContainer,
  plan: () => Promise<Plan>,
): Promise<Order> {
  const invoiced: Promise<void>[] = [];
  const answer = await withShopLock(async () => {
    const { steps, sent } = await plan();
    const tried: Tried[] = [];
    for (const step of steps)
      tried.push({ before: step[0], change: await tryStep(container, step) });
    await save(container, tried, sent);
    for (const { before, change } of tried) {
      // Begun at once, as the buyer's page may be watching. The lock does not wait for it.
      invoiced.push(invoiceChangedOrder(container, change.order));
      if (needsMirroring(before, change.order)) await mirrorOrder(container, change.order);
    }
    return tried[0]?.change.order ?? steps[0][0];
  });
  await Promise.all(invoiced);
  return answer;
}

/** Applies one of the rules in the domain's `order/actions`. */
export function changeOrder(
  container: MedusaContainer,
  reference: string | undefined,
  action: OrderAction,
): Promise<Order> {
  return changeOrders(container, async () => {
    const order = await findOrder(container, reference);
    const sent = requestOf(order, action);
    const isRepeat = sent && (await findRepeat(container, sent.request));
    return { steps: [isRepeat ? [order] : [order, action]], sent };
  });
}
