import { z } from "zod";
import { amount, between, requiredLine } from "../values/fields.ts";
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
});

const bedSide = typedNumber(between(10, 2000));

/** What the owner sets. Amounts are VAT-inclusive rand. */
export const estimatorSettings = z.object({
  minimum_price: amount,
  setup_fee: amount.describe("Once for a file, whatever the quantity"),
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
};
