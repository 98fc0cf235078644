import type { Delivery } from "../delivery/schemas.ts";
import type { PaymentMethod } from "../money/payment-method.ts";
import type { OldProgress, OldStep } from "../order/moving-in.ts";
import type { Customer } from "../order/schemas.ts";
import { ORDER_STATUSES, type OrderStatus } from "../order/status.ts";
import { DAY_MS } from "../values/calendar.ts";
import { Cells, toRow } from "../values/cells.ts";
import { LIMITS } from "../values/limits.ts";
import type { ColorSplit } from "../values/palette.ts";
import { parseBareReference } from "../values/reference.ts";
import { isShopError, ShopError } from "../values/shop-error.ts";
import { buyerIn, deliveryIn } from "./buyer.ts";
import { timeReader, type TimeReader } from "./times.ts";

/** An order that is more than this much older than the export's newest comes in closed. */
export const LIVE_FOR_MS = 30 * DAY_MS;

/** A stray date in the future must not close all the rest. Many of them mean that a clock is wrong. */
export function newestOf(times: number[], now: number): number {
  const past = times.filter((time) => time <= now + DAY_MS);
  const isStray = times.length - past.length <= Math.min(2, past.length);
  return (isStray ? past : times).reduce((most, time) => Math.max(most, time), 0);
}

export interface OldLine {
  kind: "product" | "custom_print";
  /** Empty where the line has none. */
  id: string;
  bundle_id: string | null;
  name: string;
  unit_price: number;
  quantity: number;
  /** As typed. A bundle's split is for one pack. */
  color: string;
  colors: ColorSplit;
}

export interface OldOrder {
  old_id: string;
  reference: string;
  placed_at: string;
  customer: Customer;
  remark: string;
  delivery: Delivery;
  lines: OldLine[];
  /** With shipping, which the old site did not keep apart. */
  total: number;
  payment_method: PaymentMethod;
  paid: boolean;
  progress: OldProgress;
}

/** What earlier versions of the old site wrote. */
const OLDER_WORDS = new Map<string, OrderStatus>([
  ["", "pending"],
  ["paid", "confirmed"],
  ["processing", "confirmed"],
  ["shipped", "couriered"],
  ["completed", "received"],
  ["delivered", "received"],
  ["canceled", "cancelled"],
]);

function statusIn(row: Cells): OrderStatus | undefined {
  const word = row.text("status").toLowerCase().replace(/[ -]/g, "_");
  return ORDER_STATUSES.find((status) => status === word) ?? OLDER_WORDS.get(word);
}

function stepsIn(row: Cells, placed_at: string): OldStep[] {
  try {
    const entries = row.records("status_history");
    const timeOf = timeReader(entries, "timestamp");
    let at = placed_at;
    return entries.flatMap((record) => {
      const entry = new Cells(record);
      const status = statusIn(entry);
      const written = timeOf(entry.text("timestamp"));
      if ("time" in written && written.time > at) at = written.time;
      return status
        ? { status, at, waybill_number: entry.text("waybill_number", 100) || null }
        : [];
    });
  } catch (error) {
    if (!isShopError(error)) throw error;
    row.notes.push("Its history cannot be read, and was left out.");
    return [];
  }
}

/** The history is made to end in the order's own status and waybill, since here those follow from it. */
function progressIn(row: Cells, placed_at: string): OldProgress {
  const status = statusIn(row) ?? row.refuse("status", "is not one of the old site's.");
  // Here a cancellation is final, so one that was taken back is no step.
  const steps = stepsIn(row, placed_at).filter(
    (step, at, all) =>
      step.status !== "cancelled" || (status === "cancelled" && at === all.length - 1),
  );
  let waybill_number = row.text("waybill_number", 100);
  if (/^\d[.,]\d+E\+\d+$/i.test(waybill_number)) {
    row.notes.push("A spreadsheet has rounded its waybill number, so that cell was left out.");
    waybill_number = "";
  }
  if (status !== (steps.at(-1)?.status ?? "pending") || (waybill_number && steps.length === 0))
    steps.push({ status, at: steps.at(-1)?.at ?? placed_at, waybill_number: null });
  const sent =
    steps.findLast((step) => step.waybill_number !== null || step.status === "couriered") ??
    steps.at(-1);
  if (sent && waybill_number) sent.waybill_number = waybill_number;
  return { steps, delivered: row.flag("delivered") };
}

function lineIn(line: Cells): OldLine {
  const split = Object.entries(line.json("variantColors") ?? {}).map(
    ([name, count]: [string, unknown]) => {
      const part = new Cells(toRow({ color: name, count }, "variantColors"));
      return [part.required("color", LIMITS.colorName), part.count("count", 0, 1000) ?? 0] as const;
    },
  );
  return {
    kind: line.text("type") === "custom" ? "custom_print" : "product",
    id: line.text("id") && line.id("id"),
    bundle_id: line.text("variantId") ? line.id("variantId") : null,
    name: line.text("name", LIMITS.title) || "Item",
    unit_price: line.rand("price"),
    quantity: line.count("quantity", 1, LIMITS.stock) ?? line.refuse("quantity", ""),
    color: line.text("colorOption", LIMITS.colorName),
    colors: Object.fromEntries(split.filter(([, count]) => count > 0)),
  };
}

function linesIn(row: Cells): OldLine[] {
  const lines = row.records("products");
  if (lines.length === 0) row.refuse("products", "has no lines.");
  if (lines.length > 10 * LIMITS.basketLines) row.refuse("products", "has too many lines.");
  return lines.map((line, at) => {
    try {
      return lineIn(new Cells(line, row.notes));
    } catch (error) {
      if (!isShopError(error)) throw error;
      throw new ShopError("invalid_input", `In line ${at + 1} of its products, ${error.message}`);
    }
  });
}

export function placedAt(row: Cells, timeOf: TimeReader): string {
  const written = timeOf(row.text("created_at"));
  return "time" in written ? written.time : row.refuse("created_at", written.fault);
}

export function referenceIn(row: Cells): string {
  const reference = parseBareReference(row.text("reference_code"));
  // Where its lines are damaged too, that says more about the row.
  if (!reference) row.records("products");
  return reference ?? row.refuse("reference_code", "is not a reference such as LBL-K7MQQ.");
}

export function oldOrder(row: Cells, timeOf: TimeReader): OldOrder {
  const lines = linesIn(row);
  // Read as empty, these would make every order unpaid work for nobody.
  const lacking = ["customer_name", "status", "paid"].find((column) => !row.has(column));
  if (lacking) throw new ShopError("invalid_input", `The file has no ${lacking} column.`);
  const placed_at = placedAt(row, timeOf);
  return {
    old_id: row.text("id") && row.id("id"),
    reference: referenceIn(row),
    ...{ placed_at, lines, ...buyerIn(row) },
    delivery: deliveryIn(row),
    total: row.rand("total"),
    payment_method: /card|instant|payfast/i.test(row.text("payment_method"))
      ? "payfast"
      : "bank-transfer",
    paid: row.flag("paid"),
    progress: progressIn(row, placed_at),
  };
}
