import { z } from "zod";
import type { Line } from "../line/line.ts";
import { makingSchema, type Part, USUAL_MAKING } from "../line/making.ts";
import { choiceSchema } from "../line/schemas.ts";
import { liveEntries } from "../money/ledger.ts";
import type { Charge } from "../money/records.ts";
import { toCents } from "../values/rand.ts";
import { type Job, jobsFor, liveMarks, markSchema } from "../workshop/jobs.ts";
import { type Order, orderSchema } from "./order.ts";

/** An order as format 1 stored it: flat lines that hold their marks, and no ledger but its receipts. */

const lineSchema = choiceSchema.extend({
  id: z.string(),
  title: z.string(),
  image_url: z.string().nullable(),
  quantity: z.int(),
  unit_price: z.number(),
  product_id: z.string(),
  variant_id: z.string(),
  unit_count: z.int(),
  custom_print_id: z.int().optional(),
  custom_print_key: z.string().optional(),
  making: makingSchema.default(USUAL_MAKING),
  marks: z.array(markSchema.extend({ color: z.string().nullable() })).default([]),
});

export const firstFormatSchema = orderSchema
  .omit({
    billing_address: true,
    removed_lines: true,
    discounts: true,
    shipping_is_set: true,
    vat: true,
    deposit_cents: true,
  })
  .extend({
    lines: z.array(lineSchema),
    promo_code: z.string().nullable().default(null),
    kept_excess_cents: z.int(),
    stock_outcome: z.enum(["released", "deducted"]).nullable(),
  });

export type FirstFormat = z.infer<typeof firstFormatSchema>;
type FlatLine = FirstFormat["lines"][number];

/** What format 1 left to other tables. */
export interface Elsewhere extends Pick<Order, "discounts" | "shipping_is_set" | "vat"> {
  reservations: { line_item_id?: string | null; inventory_item_id: string; quantity: unknown }[];
  /** By the custom print's number. */
  parts: Map<number, Part[]>;
}

function toLine(flat: FlatLine, old: FirstFormat, { reservations, parts }: Elsewhere): Line {
  const { id, title, image_url, quantity, unit_price, product_id, variant_id } = flat;
  const { custom_print_id, custom_print_key: key, unit_count } = flat;
  const isErased = old.customer.email === "";
  return {
    ...{ id, title, image_url, quantity, unit_price },
    goods: custom_print_id
      ? { kind: "custom_print", product_id, variant_id, custom_print_id, key }
      : { kind: "variant", product_id, variant_id, unit_count, discountable: true },
    choice: choiceSchema.parse(flat),
    making: { ...flat.making, parts: isErased ? undefined : parts.get(custom_print_id ?? 0) },
    draws: reservations
      .filter(({ line_item_id }) => line_item_id === id)
      .map((made) => ({
        inventory_item_id: made.inventory_item_id,
        units: Number(made.quantity) / quantity,
      })),
    shelf: null,
    stock_outcome: old.stock_outcome,
  };
}

/** A quote was one job. Each copy of it that was done is that many of each part. */
function marksOf(job: Job, { marks, quantity }: FlatLine, isFirst: boolean): Job["marks"] {
  const plain = marks.map(({ color, ...mark }) => ({ color, mark }));
  if (job.name === null)
    return plain.flatMap(({ color, mark }) => (color === job.color ? mark : []));
  return liveMarks(plain.map(({ mark }) => mark)).flatMap((mark) => {
    if (mark.kind === "failed") return isFirst ? mark : [];
    return mark.kind === "started" ? mark : { ...mark, units: (mark.units * job.units) / quantity };
  });
}

/**
 * Format 1 kept a figure, and not when it was kept. It goes after every payment and refund, so that
 * the books stay as they were. It is dropped if the payments that still stand never came to it.
 */
function keptExcess(order: Order, cents: number): Charge[] {
  const entries = liveEntries(order).filter(({ kind }) => kind !== "cancellation");
  let excess = -toCents(order.totals.total);
  const excesses = entries.map(
    (entry) => (excess += entry.kind === "receipt" ? entry.cents : -entry.cents),
  );
  const times = [
    ...entries.map(({ at }) => at),
    ...order.receipts.flatMap((one) => one.voided_at ?? []),
  ];
  const at = times.sort().at(-1);
  if (cents === 0 || !at || !excesses.includes(cents) || excess <= 0) return [];
  const kept = { cents: Math.min(cents, excess), vat_cents: 0, summary: "", voided_at: null };
  return [{ ...kept, id: `kept_${order.id}`, kind: "kept_excess", at }];
}

export function fromFirstFormat(old: FirstFormat, elsewhere: Elsewhere): Order {
  const lines = old.lines.map((line) => toLine(line, old, elsewhere));
  const jobs = old.lines.flatMap((flat, at) =>
    jobsFor(lines.slice(at, at + 1)).map((job, nth) => ({
      ...job,
      marks: marksOf(job, flat, nth === 0),
    })),
  );
  const order = orderSchema.parse({
    ...old,
    ...elsewhere,
    lines,
    jobs,
    billing_address: null,
    removed_lines: [],
    deposit_cents: 0,
    // An empty address was how it said so.
    erased_at: old.customer.email === "" ? old.changed_at : null,
  });
  return { ...order, charges: keptExcess(order, old.kept_excess_cents) };
}
