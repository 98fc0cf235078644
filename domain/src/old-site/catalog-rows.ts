import { parsePrintId } from "../custom-print/links.ts";
import type { NewModel } from "../gallery/owner-schemas.ts";
import { parseModelLink } from "../gallery/platforms.ts";
import type { Cells } from "../values/cells.ts";
import { email } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { webLink } from "../values/web-link.ts";

/** The old site's catalogue, a row at a time, in this shop's words. Pictures are still its addresses. */

const numbered = (count: number, name: (number: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => name(at + 1));

const PICTURE_COLUMNS = [
  "image_url",
  ...numbered(5, (number) => `image${number}_url`),
  ...numbered(15, (number) => `image${number}`),
];

/** Of a row in any table. The old site's own stand-in is no picture. */
export function picturesIn(row: Cells): string[] {
  const addresses = PICTURE_COLUMNS.map((column) => row.text(column));
  return [...new Set(addresses.filter((address) => address && address !== "/placeholder.svg"))];
}

/** Null when it is not counted. */
function stockIn(row: Cells): number | null {
  const stock = row.count("stock", -Infinity, LIMITS.stock);
  if (stock === null || stock >= 0) return stock;
  row.notes.push(`Its stock of ${stock} became 0.`);
  return 0;
}

export interface OldProduct {
  title: string;
  description: string;
  price: number;
  stock: number | null;
  starred: boolean;
  /** As typed. */
  colors: string[];
  default_color: string;
  features: string[];
  dimensions: string | null;
  weight: string | null;
  materials: string | null;
  /** The free text, which may name a category that is not in the table. */
  category: string;
}

export function oldProduct(row: Cells): OldProduct {
  const colors = row.list("colorOptions", /[,;\n]/, LIMITS.colorName);
  const default_color = row.text("color", LIMITS.colorName);
  const features = row.list("features", /\n/, 200);
  if (features.length > LIMITS.features)
    row.notes.push(`Its first ${LIMITS.features} features came.`);
  return {
    title: row.required("name", LIMITS.title),
    description: row.paragraphs("description", LIMITS.description),
    price: row.price("price"),
    stock: stockIn(row),
    starred: row.flag("starred"),
    colors: colors.length > 0 ? colors : [default_color].filter(Boolean),
    default_color,
    features: features.slice(0, LIMITS.features),
    dimensions: row.text("dimensions", 200) || null,
    weight: row.text("weight", 200) || null,
    materials: row.list("materials", /\n/, 200).join(", ").slice(0, 200).toWellFormed() || null,
    category: row.text("category", LIMITS.name),
  };
}

export interface OldBundle {
  title: string;
  price: number;
  unit_count: number;
  stock: number | null;
}

export function oldBundle(row: Cells): OldBundle {
  const unit_count = row.count("unit_count", 1, LIMITS.bundleUnits) ?? row.refuse("unit_count", "");
  const title = row.text("title", LIMITS.name) || `${unit_count}-Pack`;
  return { title, price: row.price("main_price"), unit_count, stock: stockIn(row) };
}

export type OldModel = Required<Omit<NewModel, "image_url" | "licence" | "request_id">>;

export function oldModel(row: Cells): OldModel {
  const link =
    webLink.safeParse(row.text("item_url")).data ?? row.refuse("item_url", "is no link.");
  const count = (column: string): number => row.count(column, 0, 2e9) ?? 0;
  return {
    title: row.required("title", LIMITS.title),
    designer: row.text("author", LIMITS.name) || "Unknown designer",
    link,
    // The old site did not save it.
    platform:
      parseModelLink(link)?.platform ?? (link.includes("/model/") ? "printables" : "thingiverse"),
    likes: count("likes"),
    downloads: count("downloads"),
    starred: row.flag("starred"),
  };
}

/** Far below the last number there is, so that the shop can go on counting from it. */
const HIGHEST_PRINT = 100_000_000;

export function printNumberIn(row: Cells): number {
  return parsePrintId(row.count("id", 1, HIGHEST_PRINT)) ?? row.refuse("id", "");
}

export interface OldPrint {
  name: string;
  description: string;
  price: number;
  customer_email: string | null;
  is_private: boolean;
}

export function oldPrint(row: Cells): OldPrint {
  const typed = row.text("customer_email");
  const customer_email = email.safeParse(typed).data ?? null;
  if (typed && !customer_email)
    row.notes.push("Its e-mail address is malformed, and was left out.");
  return {
    name: row.required("name", LIMITS.title),
    description: row.paragraphs("description", LIMITS.description),
    price: row.rand("price"),
    customer_email,
    is_private: row.flag("is_private"),
  };
}
