import type { Method } from "../money/payment-method.ts";
import type { Order } from "../order/order.ts";
import type { Gap } from "./cost.ts";
import { total } from "./sharing.ts";

/** What reports are made of: rows whose figures, in cents, can be added up in any grouping. */

export const COSTS = [
  "filament",
  "failed_prints",
  "printer_time",
  "payfast_fees",
  "other",
] as const;

export const GOODS_FIGURES = ["units", "made", "sales", "imported", "vat", ...COSTS] as const;
export const PAYMENT_FIGURES = ["sales", "imported"] as const;

/** What is no product has one row for its whole kind, as its title may name a customer. */
export const OTHER_GOODS = {
  custom_print: "Custom prints",
  upload: "Uploaded parts",
  text: "Other items and work",
  shipping: "Shipping",
} as const;

export type GoodsFigures = Record<(typeof GOODS_FIGURES)[number], number>;

export interface GoodsRow extends GoodsFigures {
  /** A product's id, or a key of `OTHER_GOODS`. */
  goods: string;
  gaps: Gap[];
}

export interface PaymentRow extends Record<(typeof PAYMENT_FIGURES)[number], number> {
  /** `YYYY-MM` */
  month: string;
  source: Order["source"];
  method: Method;
}

export interface Rows {
  goods: GoodsRow[];
  payments: PaymentRow[];
}

export type DatedRows = { [Kind in keyof Rows]: (Rows[Kind][number] & { day: string })[] };

export function sumRows<Figure extends string>(
  figures: readonly Figure[],
  rows: Record<Figure, number>[],
): Record<Figure, number> {
  // Safe: the loop gives it every figure.
  const sums = {} as Record<Figure, number>;
  for (const figure of figures) sums[figure] = total(rows.map((row) => row[figure]));
  return sums;
}
