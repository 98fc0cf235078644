import { z } from "zod";
import { amount, between, color, requiredLine, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { MAX_AMOUNT, parseAmount } from "../values/rand.ts";
import { typedNumber } from "./options.ts";

/** Filament at R349 a kilogram is R0.349 a gram, so a rate may be finer than a cent. */
const ratePerGram = z
  .union([z.number(), z.string().max(40)], "Enter a rate in rand, such as 0.35.")
  .transform((given, context) => {
    if (typeof given !== "string") return given;
    const [, fine] = /^\s*R?\s*(\d{1,2}[.,]\d{3,4})\s*$/i.exec(given) ?? [];
    if (fine) return Number(fine.replace(",", "."));
    const typed = parseAmount(given);
    if (!typed.ok) context.addIssue(typed.message);
    return typed.ok ? typed.rand : z.NEVER;
  })
  .pipe(between(0, MAX_AMOUNT));

const material = z.object({
  name: requiredLine(40),
  density: typedNumber(between(0.3, 10)).describe("g/cm³"),
  price_per_gram: ratePerGram,
  time_factor: typedNumber(between(0.1, 10).default(1)).describe("Its print time against PLA's"),
  colors: z
    .array(color)
    .max(LIMITS.colors)
    .optional()
    .describe("Those that it comes in. None means all"),
});

const quantityDiscount = z.object({
  from: typedNumber(wholeNumber(2, LIMITS.lineQuantity)).describe("Copies of one part"),
  percent: typedNumber(between(0.1, 90)),
});

const days = typedNumber(wholeNumber(1, 3650));

const bedSide = typedNumber(between(10, 2000));

/** What the owner sets. Amounts are VAT-inclusive rand. */
export const estimatorSettings = z.object({
  minimum_price: amount,
  setup_fee: amount.describe(
    "Once for an order's uploaded parts, or for a file that is estimated alone",
  ),
  price_per_hour: amount,
  materials: z
    .array(material)
    .min(1, "Offer at least one material.")
    .max(20)
    .refine(
      (materials) =>
        new Set(materials.map(({ name }) => name.toLowerCase())).size === materials.length,
      "Give each material a name of its own.",
    ),
  bed_mm: z.tuple([bedSide, bedSide, bedSide]).describe("Width, depth and height"),
  time_calibration: typedNumber(between(0.1, 10)).describe("Real print time over estimated time"),
  quantity_discounts: z
    .array(quantityDiscount)
    .max(10)
    .refine(
      (steps) => new Set(steps.map(({ from }) => from)).size === steps.length,
      "Give each quantity once.",
    ),
  instant_orders: z
    .boolean("Must be true or false.")
    .describe("Parts can be ordered at these rates"),
  instant_max_price: amount.describe("For all the uploaded parts of one order"),
  instant_max_hours: typedNumber(between(0.1, 10_000)),
  storage_gb: typedNumber(between(0.001, 10_000)).describe("For all that visitors have uploaded"),
  storage_gb_per_address: typedNumber(between(0.001, 10_000)),
  keep_declined_days: days.describe("How long the files of a declined request are kept"),
  keep_unanswered_days: days.describe("The same, for one that was not answered or not ordered"),
  keep_finished_days: days.describe("The same, once their order is closed or cancelled"),
});

export type EstimatorSettings = z.infer<typeof estimatorSettings>;
export type Material = z.infer<typeof material>;

export const DEFAULT_ESTIMATOR_SETTINGS: EstimatorSettings = {
  minimum_price: 50,
  setup_fee: 25,
  price_per_hour: 20,
  materials: [
    { name: "PLA", density: 1.24, price_per_gram: 1, time_factor: 1 },
    { name: "PETG", density: 1.27, price_per_gram: 1.2, time_factor: 1.2 },
    { name: "ABS", density: 1.04, price_per_gram: 1.3, time_factor: 1.1 },
    { name: "TPU", density: 1.21, price_per_gram: 1.8, time_factor: 3 },
  ],
  bed_mm: [250, 250, 250],
  time_calibration: 1,
  quantity_discounts: [],
  instant_orders: false,
  instant_max_price: 3000,
  instant_max_hours: 72,
  storage_gb: 10,
  storage_gb_per_address: 1,
  keep_declined_days: 30,
  keep_unanswered_days: 180,
  keep_finished_days: 90,
};

/** As the privacy notice states them. */
export function filesKeptDays(
  settings: EstimatorSettings,
): Record<"declined" | "unanswered" | "finished", number> {
  const {
    keep_declined_days: declined,
    keep_unanswered_days: unanswered,
    keep_finished_days: finished,
  } = settings;
  return { declined, unanswered, finished };
}
