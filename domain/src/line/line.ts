import { z } from "zod";
import { toCents, toRand } from "../values/rand.ts";
import { asRequest, unitsByColor } from "./choice.ts";
import { makingSchema, type Part } from "./making.ts";
import { choiceSchema, type Item, type ShownLine } from "./schemas.ts";
import { shelfDraws, shelfShareSchema, takenOf } from "./shelf.ts";

const inMedusa = { product_id: z.string(), variant_id: z.string() };

/** What is sold. */
const goodsSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("variant"),
    ...inMedusa,
    /** 3 for a 3-pack. */
    unit_count: z.int(),
    discountable: z.boolean(),
  }),
  z.object({
    kind: z.literal("custom_print"),
    ...inMedusa,
    custom_print_id: z.int(),
    /** As the buyer gave it, so that a cancelled order can go back in their basket. */
    key: z.string().optional(),
  }),
  /** A buyer's own file, priced by the estimator. */
  z.object({ kind: z.literal("upload"), upload_id: z.string(), dimensions: z.string() }),
  /** The one set-up fee of an order's uploads. */
  z.object({ kind: z.literal("setup") }),
  /** The owner's own words. */
  z.object({ kind: z.literal("text") }),
]);

/** One line of an order. It is passed on whole to the queue, the slip, messages and invoices. */
export const lineSchema = z.object({
  /** Medusa's order line has the same one, and its stock is reserved against it. */
  id: z.string(),
  goods: goodsSchema,
  choice: choiceSchema,
  title: z.string(),
  image_url: z.string().nullable(),
  quantity: z.int(),
  unit_price: z.number(),
  /** Null when there is nothing to print. */
  making: makingSchema.nullable(),
  /** What one of it takes from stock, as the product was when sold. */
  draws: z.array(z.object({ inventory_item_id: z.string(), units: z.number() })),
  /** Null unless it was sold from a shelf. */
  shelf: shelfShareSchema.nullable().default(null),
  /** It keeps its stock reserved until this is decided. */
  stock_outcome: z.enum(["released", "deducted"]).nullable(),
});

export type Line = z.infer<typeof lineSchema>;
export type NewLine = Omit<Line, "id">;

export function lineCents({ unit_price, quantity }: Pick<Line, "unit_price" | "quantity">): number {
  return toCents(unit_price) * quantity;
}

/** Two 3-packs are 6. */
export function unitsOf({ goods, quantity }: NewLine): number {
  return quantity * (goods.kind === "variant" ? goods.unit_count : 1);
}

export function productIdOf({ goods }: NewLine): string | null {
  return "product_id" in goods ? goods.product_id : null;
}

export function variantIdOf({ goods }: NewLine): string | null {
  return "variant_id" in goods ? goods.variant_id : null;
}

export function printIdOf({ goods }: NewLine): number | undefined {
  return goods.kind === "custom_print" ? goods.custom_print_id : undefined;
}

/** All that the line holds of each inventory item. */
export function stockHeld(line: Pick<Line, "quantity" | "draws" | "shelf">): Line["draws"] {
  const draws = line.draws.map((draw) => ({ ...draw, units: draw.units * line.quantity }));
  return [...draws, ...shelfDraws(line)];
}

/** The model or the pictures that its buyer sent for it. */
export function uploadsOf({ goods, choice }: NewLine): string[] {
  if (goods.kind === "upload") return [goods.upload_id];
  return (choice.answers ?? []).flatMap(({ upload_id }) => upload_id ?? []);
}

/** What a line is made of. A bundle's split is per pack, and gives a part for each colour. */
export function partsOf(line: NewLine): Part[] {
  const { making, choice, quantity } = line;
  if (!making) return [];
  const { material, grams, minutes, parts = [] } = making;
  if (parts.length > 0) return parts.map((part) => ({ ...part, units: part.units * quantity }));

  const whole = { name: null, material, grams, minutes, settings: null, upload_id: null };
  const split = unitsByColor(choice, unitsOf({ ...line, quantity: 1 }));
  return split.map(([color, count]) => ({ ...whole, color, units: count * quantity }));
}

/** Its parts, less what came from the shelf. A part may be left with no units. */
export function partsToPrint(line: NewLine): Part[] {
  return partsOf(line).map((part) => ({ ...part, units: part.units - takenOf(line, part.color) }));
}

/** `publicUrl` makes a stored picture's path a whole address. */
export function showLine(line: NewLine, publicUrl: (path: string) => string): ShownLine {
  const { title, quantity, unit_price, image_url, choice } = line;
  const total = toRand(lineCents(line));
  const picture = image_url && publicUrl(image_url);
  const answers = (choice.answers ?? []).map(({ label, value }) => ({ label, value }));
  return { title, quantity, unit_price, total, image_url: picture, ...choice, answers };
}

/** The item that would order it again. A line in the owner's words has none, nor has the set-up fee. */
export function itemOf({ goods, choice, quantity }: NewLine): Item | undefined {
  if (goods.kind === "variant")
    return { variant_id: goods.variant_id, quantity, ...asRequest(choice) };
  if (goods.kind === "upload")
    return { upload_id: goods.upload_id, quantity, ...asRequest(choice) };
  if (goods.kind !== "custom_print") return undefined;
  return { custom_print_id: goods.custom_print_id, key: goods.key, quantity };
}
