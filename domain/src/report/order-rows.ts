import type { Period } from "../books/schemas.ts";
import { type Line, unitsOf } from "../line/line.ts";
import { sumOf } from "../money/entries.ts";
import { EVERY_METHOD } from "../money/payment-method.ts";
import type { Refund } from "../money/records.ts";
import { goodsHaveLeft } from "../order/ending.ts";
import type { Order } from "../order/order.ts";
import { type Costing, isReported, revisionOn } from "./costing.ts";
import { costOfLine, gapsOf } from "./line-cost.ts";
import { type DatedRows, GOODS_FIGURES, PAYMENT_FIGURES, sumRows } from "./rows.ts";
import { shareOut, total } from "./sharing.ts";
import { asBookedIn, dayOf, type Takings, takingsOf } from "./takings.ts";

/** An order's rows. Each is the difference between where it stood on one day and on the one before. */

const NOTHING = sumRows(GOODS_FIGURES, []);

function refundsBy(day: string, { refunds }: Order): Refund[] {
  return refunds.filter(({ state, at }) => state === "done" && dayOf(at) <= day);
}

/** Erasing turns an upload into a line of words, and only its parts show what it was. */
function goodsOf({ goods, making }: Line): string {
  if (goods.kind === "variant") return goods.product_id;
  const wasUpload = goods.kind === "text" && Boolean(making?.parts?.length);
  return goods.kind === "setup" || wasUpload ? "upload" : goods.kind;
}

/** A refund comes off what was returned first. Beyond that, every line bears its share. */
function shareSales(sales: number, prices: number[], kept: number[]): number[] {
  const returned = prices.map((cents, at) => cents - (kept[at] ?? 0));
  const over = total(returned) > 0 ? Math.max(0, sales - total(kept)) : 0;
  const more = shareOut(over, returned);
  return shareOut(sales - over, kept).map((cents, at) => cents + (more[at] ?? 0));
}

/** Where each line that the order ever had stood, and then its shipping. */
function goodsOn(
  takings: Takings,
  days: Takings[],
  order: Order,
  costing: Costing,
): DatedRows["goods"] {
  const { day, isSold } = takings;
  const hasBegun =
    days.some((one) => one.day <= day && (one.isSold || one.isCancelled)) ||
    refundsBy(day, order).length > 0;
  const isLost = hasBegun && !isSold && !days.at(-1)?.isSold;
  const { shipping, lines: agreed } = revisionOn(day, order, costing);
  const returns = refundsBy(day, order).flatMap(({ returned }) => returned);

  const lines = [...order.lines, ...order.removed_lines].map((line) => {
    const { quantity = 0, cents = 0 } = agreed[line.id] ?? {};
    const back = returns.filter(({ id }) => id === line.id);
    const kept = quantity - total(back.map((one) => one.quantity));
    const used = quantity - total(back.map((one) => (one.restock ? one.quantity : 0)));
    const isGone = line.stock_outcome ? line.stock_outcome === "deducted" : goodsHaveLeft(order);
    const costed = isSold || (isLost && isGone) ? used : isLost ? "printed" : 0;
    const isCounted = isSold && order.source !== "replacement" && line.goods.kind !== "setup";
    const row = {
      ...{ ...NOTHING, day, goods: goodsOf(line), gaps: gapsOf(line, order, costing) },
      ...(hasBegun && costOfLine(line, costed, order, costing)),
      units: isCounted ? unitsOf({ ...line, quantity: kept }) : 0,
    };
    return { row, cents, kept: quantity && Math.round((cents * kept) / quantity) };
  });

  const prices = lines.map(({ cents }) => cents);
  const kept = [...lines.map((line) => line.kept), shipping];
  const sales = shareSales(takings.sales, [...prices, shipping], kept);
  const vat = shareOut(takings.vat, sales);
  const imported = shareSales(takings.imported, [...prices, shipping], [...prices, shipping]);
  const fees = shareOut(takings.fees, prices);
  const delivery: DatedRows["goods"][0] = { ...NOTHING, day, goods: "shipping", gaps: ["courier"] };
  return [...lines.map(({ row }) => row), delivery].map((row, at) => ({
    ...row,
    sales: sales[at] ?? 0,
    vat: vat[at] ?? 0,
    imported: imported[at] ?? 0,
    payfast_fees: fees[at] ?? 0,
  }));
}

/** The earliest payments that are still held are the ones that made the sale. */
function paymentsOn({ day, sales, imported }: Takings, order: Order): DatedRows["payments"] {
  const refunds = refundsBy(day, order);
  let left = sales;
  const shares = order.receipts
    .filter(({ at, voided_at }) => dayOf(at) <= day && !(voided_at && dayOf(voided_at) <= day))
    .map(({ id, method, source, cents }) => {
      const held = cents - sumOf(refunds.filter(({ receipt_id }) => receipt_id === id));
      const share = Math.max(0, Math.min(held, left));
      left -= share;
      return { method, sales: share, imported: source === "import" ? imported : 0 };
    });
  shares.push({ method: order.payment_method, sales: left, imported: 0 });
  return EVERY_METHOD.map((method) => ({
    ...{ day, month: day.slice(0, 7), source: order.source, method },
    ...sumRows(
      PAYMENT_FIGURES,
      shares.filter((share) => share.method === method),
    ),
  }));
}

/** Each day has the same rows in the same order. Those that did not move are left out. */
function differences<Figure extends string, Row extends Record<Figure, number>>(
  figures: readonly Figure[],
  days: Row[][],
): Row[] {
  return days.flatMap((rows, day) =>
    rows.flatMap((row, at) => {
      const before = days[day - 1]?.[at];
      const moved = figures.map((name) => [name, row[name] - (before?.[name] ?? 0)] as const);
      return moved.some(([, by]) => by !== 0) ? [{ ...row, ...Object.fromEntries(moved) }] : [];
    }),
  );
}

export function rowsOf(order: Order, costing: Costing): DatedRows {
  const days = isReported(order) ? takingsOf(order) : [];
  return {
    goods: differences(
      GOODS_FIGURES,
      days.map((takings) => goodsOn(takings, days, order, costing)),
    ),
    payments: differences(
      PAYMENT_FIGURES,
      days.map((takings) => paymentsOn(takings, order)),
    ),
  };
}

/** For an order that `dependsOnPeriod`. */
export function rowsIn(period: Period, order: Order, costing: Costing): DatedRows {
  const { goods, payments } = rowsOf(asBookedIn(period, order), costing);
  const isWithin = ({ day }: { day: string }): boolean => day >= period.from && day <= period.to;
  return { goods: goods.filter(isWithin), payments: payments.filter(isWithin) };
}
