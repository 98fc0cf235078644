import type { Sales } from "@lbl/domain/today/schemas";
import { toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

/** An order counts once it is invoiced, or was paid on the old site, for the money held towards its price. */
const SALES_BY_DAY = `
  with bounds as (
    select date_trunc('month', cast(:date as timestamp)) as month
  ), sold as (
    select date_trunc('day', placed_at at time zone :zone) as day,
      sold_cents as cents
    from shop_order, bounds
    where placement = 'placed' and status <> 'cancelled' and deleted_at is null
      and (billed_cents is not null or (source = 'import' and sold_cents > 0))
      and placed_at >= (month - interval '1 month') at time zone :zone
  )
  select to_char(day, 'YYYY-MM-DD') as date, day >= month as this_month,
    cast(count(cents) as integer) as orders, cast(coalesce(sum(cents), 0) as float8) as cents
  from bounds
    cross join generate_series(
      month - interval '1 month', month + interval '1 month - 1 day', interval '1 day') as day
    left join sold using (day)
  group by day, month
  order by day`;

interface Day {
  date: string;
  this_month: boolean;
  orders: number;
  cents: number;
}

const sum = (days: Day[], field: "orders" | "cents"): number =>
  days.reduce((total, day) => total + day[field], 0);

/** The South African month that holds `date`, day by day. */
export async function readSales(container: MedusaContainer, date: string): Promise<Sales> {
  const all = await selectRows<Day>(container, SALES_BY_DAY, { date, zone: "Africa/Johannesburg" });
  const days = all.filter((day) => day.this_month);
  return {
    total: toRand(sum(days, "cents")),
    orders: sum(days, "orders"),
    last_month_total: toRand(sum(all, "cents") - sum(days, "cents")),
    days: days.map((day) => ({ date: day.date, total: toRand(day.cents) })),
  };
}
