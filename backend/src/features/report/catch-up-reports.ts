import type { MedusaContainer } from "@medusajs/framework/types";
import { writeReportRows } from "../../modules/report/report-store";
import { readOrders } from "../../modules/shop-order/order-store";
import { poolOf, selectRows } from "../../runtime/database";
import { withShopLock } from "../../runtime/shop-lock";

/** An order's times are read to the millisecond. */
const BEHIND = `
  select id from shop_order left join report_order using (id)
  where placement = 'placed' and shop_order.deleted_at is null
    and changed_at is distinct from date_trunc('milliseconds', shop_order.updated_at)`;

const BATCH = 200;

/**
 * Makes the rows of orders that an earlier release saved, a batch a transaction. Today's rates say
 * nothing about those sales, so they get none.
 */
export async function catchUpReports(container: MedusaContainer): Promise<void> {
  const behind = await selectRows<{ id: string }>(container, BEHIND);
  while (behind.length > 0) {
    const ids = behind.splice(0, BATCH).map(({ id }) => id);
    await withShopLock(() =>
      poolOf(container).transaction(async (transaction) => {
        for (const order of await readOrders(transaction, "id", ids))
          await writeReportRows(transaction, order);
      }),
    );
  }
}
