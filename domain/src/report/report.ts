import { monthOf } from "../books/period.ts";
import { EVERY_METHOD } from "../money/payment-method.ts";
import { ORDER_SOURCES } from "../order/order.ts";
import { toRand } from "../values/rand.ts";
import { nameGaps } from "./cost.ts";
import {
  COSTS,
  GOODS_FIGURES,
  type GoodsRow,
  OTHER_GOODS,
  PAYMENT_FIGURES,
  type PaymentRow,
  type Rows,
  sumRows,
} from "./rows.ts";
import type { ProductReport, Profit, Report, Sales } from "./schemas.ts";
import { total } from "./sharing.ts";

/** By the product's id. */
export type Titles = ReadonlyMap<string, Pick<ProductReport, "title" | "is_deleted">>;

function salesOf(rows: Pick<PaymentRow, "sales" | "imported">[]): Sales {
  const { sales, imported } = sumRows(PAYMENT_FIGURES, rows);
  return { sales: toRand(sales), imported_sales: toRand(imported) };
}

/** One row for each thing and set of gaps. A sale and its undoing leave none. */
function merged(rows: GoodsRow[]): GoodsRow[] {
  return [...Map.groupBy(rows, ({ goods, gaps }) => [goods, ...gaps].join("\n")).values()]
    .flatMap((alike) =>
      alike.slice(0, 1).map((row) => ({ ...row, ...sumRows(GOODS_FIGURES, alike) })),
    )
    .filter((row) => GOODS_FIGURES.some((figure) => row[figure] !== 0));
}

/** Of a sale that was refunded before it was printed, only PayFast's fee is left, and that is known. */
const isUnknown = ({ gaps, made, sales }: GoodsRow): boolean =>
  gaps.length > 0 && (made !== 0 || sales !== 0);

function profitOf(rows: GoodsRow[]): Profit {
  const all = sumRows(["units", "vat"], rows);
  const known = sumRows(
    GOODS_FIGURES,
    rows.filter((row) => !isUnknown(row)),
  );
  const gaps = rows.filter(isUnknown).flatMap((row) => row.gaps);
  const costs = sumRows(COSTS, [known]);
  const cents = total(Object.values(costs));
  for (const name of COSTS) costs[name] = toRand(costs[name]);
  const [cost, profit] = [toRand(cents), toRand(known.sales - known.vat - cents)];
  return {
    units: all.units,
    ...salesOf(rows),
    vat: toRand(all.vat),
    ...(gaps.length > 0 ? { cost: null, profit: null } : { cost, profit }),
    known: {
      ...{ units: known.units, sales: toRand(known.sales), vat: toRand(known.vat) },
      ...{ costs, cost, profit },
    },
    ...nameGaps(gaps),
  };
}

const isOtherGoods = (goods: string): goods is keyof typeof OTHER_GOODS =>
  Object.hasOwn(OTHER_GOODS, goods);

function named(goods: string, titles: Titles): Omit<ProductReport, keyof Profit> {
  if (isOtherGoods(goods))
    return { product_id: null, kind: goods, title: OTHER_GOODS[goods], is_deleted: false };
  const { title = "Deleted product", is_deleted = true } = titles.get(goods) ?? {};
  return { product_id: goods, kind: "product", title, is_deleted };
}

function bestFirst(a: ProductReport, b: ProductReport): number {
  const tier = ({ kind, profit }: ProductReport): number =>
    kind === "shipping" ? 2 : Number(profit === null);
  return (
    tier(a) - tier(b) ||
    (b.profit ?? 0) - (a.profit ?? 0) ||
    b.sales - a.sales ||
    a.title.localeCompare(b.title)
  );
}

/** From the first month with a sale to the last, with the quiet ones between. */
function monthsOf(payments: PaymentRow[]): string[] {
  const sold = payments.map(({ month }) => month).sort();
  const months = sold.slice(0, 1);
  for (let month = sold[0] ?? ""; month < (sold.at(-1) ?? ""); months.push(month))
    month = monthOf(month, 1).from.slice(0, 7);
  return months;
}

export function reportOf({ goods, payments }: Rows, titles: Titles): Report {
  const rows = merged(goods);
  const salesBy = <Key extends "month" | "source" | "method">(
    key: Key,
    value: PaymentRow[Key],
  ): Sales => salesOf(payments.filter((row) => row[key] === value));
  return {
    totals: salesOf(payments),
    goods: profitOf(rows.filter((row) => row.goods !== "shipping")),
    months: monthsOf(payments).map((month) => ({ month, ...salesBy("month", month) })),
    sources: ORDER_SOURCES.map((source) => ({ source, ...salesBy("source", source) })),
    methods: EVERY_METHOD.map((method) => ({ method, ...salesBy("method", method) })),
    products: [...Map.groupBy(rows, (row) => row.goods)]
      .map(([key, own]) => ({ ...named(key, titles), ...profitOf(own) }))
      .sort(bestFirst),
  };
}
