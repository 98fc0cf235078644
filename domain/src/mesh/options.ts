import { z } from "zod";
import { between, line, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { type Measurement, METHOD, ORIENTS } from "./measurement.ts";
import { QUALITIES } from "./quality.ts";

/** Millimetres in each unit that a file may be drawn in. */
const UNITS = { mm: 1, cm: 10, inch: 25.4, m: 1000 } as const;

export type Unit = keyof typeof UNITS;

const UNIT_SPELLINGS: [Unit, RegExp][] = [
  ["mm", /^(mm|millimet(re|er)s?)$/],
  ["cm", /^(cm|centimet(re|er)s?)$/],
  ["inch", /^(in|inch|inches)$/],
  ["m", /^(m|met(re|er)s?)$/],
];

/** Takes a number as it is typed or as a query string carries it, and a blank as not given. */
export function typedNumber<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess((given) => {
    if (typeof given !== "string") return given ?? undefined;
    return given.trim() === "" ? undefined : Number(given.replace(",", "."));
  }, schema);
}

function readUnit(given: unknown): unknown {
  if (typeof given !== "string") return given ?? undefined;
  const typed = given.trim().toLowerCase();
  return UNIT_SPELLINGS.find(([, spelling]) => spelling.test(typed))?.[0] ?? (typed || undefined);
}

function readWord(given: unknown): unknown {
  return typeof given === "string" ? given.trim().toLowerCase() || undefined : (given ?? undefined);
}

/** What a visitor chooses for a file, from a query string or from JSON. */
export const printOptions = z.object({
  material: line(LIMITS.name).optional().describe("A material's name; the first one if left out"),
  quality: z.preprocess(
    readWord,
    z.enum(QUALITIES, `Choose one of ${QUALITIES.join(", ")}.`).default("standard"),
  ),
  orient: z
    .preprocess(readWord, z.enum(ORIENTS, "Choose as-is or auto.").default("as-is"))
    .describe("auto turns the model to print cheaply and stand firmly"),
  infill: typedNumber(between(0, 100).optional())
    .optional()
    .describe("Percent. If left out, 15, or 40 for strong"),
  scale: typedNumber(between(0.001, 1000).default(1)).describe("1 is the size as drawn"),
  unit: z
    .preprocess(
      readUnit,
      z.enum(["mm", "cm", "inch", "m"], "Choose mm, cm, inch or m.").default("mm"),
    )
    .describe("For STL and OBJ. A 3MF or a STEP file states its own"),
  quantity: typedNumber(wholeNumber(1, LIMITS.lineQuantity).default(1)),
});

export type PrintOptions = z.infer<typeof printOptions>;
export type Sizing = Pick<PrintOptions, "scale" | "unit">;
/** The choices that each need a measurement of their own. */
export type Printing = Sizing & Pick<PrintOptions, "quality" | "orient">;

/** Millimetres for each unit of the file. Equal factors give equal measurements. */
export function sizeFactor({ scale, unit }: Sizing, hasUnit: boolean): number {
  return Number((scale * (hasUnit ? 1 : UNITS[unit])).toPrecision(9));
}

/** Walls keep their thickness when a model is resized, so another size needs measuring again. */
export function isMeasuredAt(measurement: Measurement, printing: Printing): boolean {
  return (
    measurement.method === METHOD &&
    measurement.factor === sizeFactor(printing, measurement.has_unit) &&
    measurement.quality === printing.quality &&
    measurement.orient === printing.orient
  );
}
