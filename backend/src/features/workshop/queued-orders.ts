import type { OrderLine } from "@lbl/domain/order/order";
import type { Customer } from "@lbl/domain/order/schemas";
import { dueDate, workLeft } from "@lbl/domain/workshop/dispatch";
import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

interface Row {
  reference: string;
  paid_at: Date;
  contents: { customer: Customer; notes: string | null; lines: OrderLine[] };
}

export interface QueuedOrder extends Row {
  due: string;
  /** Of printing that is left. */
  minutes: number;
}

/** The receipt that made up the total. One after it, a double payment, does not move the date. */
const PAID_AT = `
  select min(at) from (
    select at, sum(cents) over (order by at) as so_far from shop_order_receipt
    where shop_order_id = shop_order.id and voided_at is null and deleted_at is null
  ) receipt where so_far >= total_cents`;

const QUEUED = `
  select reference, contents, coalesce((${PAID_AT}), placed_at) as paid_at from shop_order
  where paid and status = any(:statuses) and listed and deleted_at is null`;

type Place = Pick<QueuedOrder, "reference" | "due" | "paid_at">;

export function earliestDueFirst(a: Place, b: Place): number {
  if (a.due !== b.due) return a.due < b.due ? -1 : 1;
  return a.paid_at.getTime() - b.paid_at.getTime() || (a.reference < b.reference ? -1 : 1);
}

/** The paid orders that are still to print: all of them, or those among `references`. */
export async function readQueuedOrders(
  container: MedusaContainer,
  references?: string[],
): Promise<QueuedOrder[]> {
  const rows = await selectRows<Row>(
    container,
    references ? `${QUEUED} and reference = any(:references)` : QUEUED,
    { statuses: QUEUED_STATUSES, ...(references && { references }) },
  );
  return rows.map((row) => {
    const { lead_days, minutes } = workLeft(row.contents.lines);
    return { ...row, minutes, due: dueDate(row.paid_at, lead_days) };
  });
}
