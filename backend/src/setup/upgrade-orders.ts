import { ledgerOf } from "@lbl/domain/money/ledger";
import {
  type FirstFormat,
  firstFormatSchema,
  fromFirstFormat,
} from "@lbl/domain/order/first-format";
import type { Order } from "@lbl/domain/order/order";
import { startOfDay } from "@lbl/domain/values/calendar";
import { dueDate, expectedDispatch, workLeft } from "@lbl/domain/workshop/dispatch";
import { isQueued } from "@lbl/domain/workshop/marking";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readPrints } from "../features/custom-print/custom-prints";
import { readPrintParts } from "../features/custom-print/print-parts";
import { readSettings } from "../features/platform/settings";
import { readWorkload } from "../features/workshop/workload";
import { VAT } from "../medusa/order-draft";
import { discountsOf, readEveryPromotion } from "../medusa/promotions";
import { FORMAT } from "../modules/shop-order/order-rows";
import { WHOLE_ORDER, writeOrder } from "../modules/shop-order/order-store";
import { announce } from "../runtime/announcements";
import { poolOf, selectRows } from "../runtime/database";
import { withShopLock } from "../runtime/shop-lock";

const OLDEST = `
  select ${WHOLE_ORDER} as whole from shop_order where id in (
    select id from shop_order where format < ${FORMAT} and placement = 'placed' order by placed_at limit 200)
  order by placed_at`;

/** Only an order that is still open can be edited, or holds stock. */
async function convert(container: MedusaContainer, olds: FirstFormat[]): Promise<Order[]> {
  const lines = olds.flatMap((old) => old.lines);
  const open = olds.filter(({ stock_outcome }) => !stock_outcome);
  const printIds = lines.flatMap(({ custom_print_id }) => custom_print_id ?? []);
  const [parts, reservations, inMedusa, promotions, { vat_number }] = await Promise.all([
    readPrintParts(container, await readPrints(container, printIds, { withDeleted: true })),
    container
      .resolve(Modules.INVENTORY)
      .listReservationItems({ line_item_id: lines.map(({ id }) => id) }),
    container.resolve(Modules.ORDER).listOrders(
      { id: open.map(({ medusa_order_id }) => medusa_order_id) },
      {
        relations: [
          "items.adjustments",
          "shipping_methods.adjustments",
          "shipping_methods.tax_lines",
        ],
      },
    ),
    readEveryPromotion(container),
    readSettings(container),
  ]);
  return olds.map((old) => {
    const placed = inMedusa.find(({ id }) => id === old.medusa_order_id);
    const [shipping] = placed?.shipping_methods ?? [];
    const percent = Number(shipping?.tax_lines?.[0]?.rate ?? VAT.rate);
    return fromFirstFormat(old, {
      parts,
      reservations,
      discounts: discountsOf(placed?.items ?? [], promotions),
      shipping_is_set: Boolean(shipping?.adjustments?.length),
      vat: old.vat_cents > 0 ? { percent, number: vat_number } : null,
    });
  });
}

/** What checkout would have said on the day that it was paid, behind the orders that came before it. */
async function withPromises(container: MedusaContainer, orders: Order[]): Promise<Order[]> {
  const { print_hours_per_day: hoursPerDay } = await readSettings(container);
  let { minutes } = await readWorkload(container);
  return orders.map((order) => {
    if (!isQueued(order)) return order;
    const work = workLeft(order);
    const { paidOn } = ledgerOf(order);
    const now = paidOn ? startOfDay(paidOn) : new Date();
    minutes += work.minutes;
    const due = dueDate(now, work.lead_days);
    return { ...order, promised_on: expectedDispatch({ now, due, minutes, hoursPerDay }) };
  });
}

/** Converts the orders of an earlier release, a batch a transaction. A start that is cut short goes on. */
export async function upgradeOrders(container: MedusaContainer): Promise<void> {
  for (let more = true; more;) {
    more = await withShopLock(async () => {
      const rows = await selectRows<{ whole: unknown }>(container, OLDEST);
      if (rows.length === 0) return false;
      const olds = rows.map(({ whole }) => firstFormatSchema.parse(whole));
      const orders = await withPromises(container, await convert(container, olds));
      await poolOf(container).transaction(async (transaction) => {
        for (const [at, order] of orders.entries())
          await writeOrder(transaction, olds[at] ?? null, order);
      });
      await announce(container, "order");
      return true;
    });
  }
}
