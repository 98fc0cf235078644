import { Cells } from "../values/cells.ts";
import { csvAmount, inertText, readCsv, type TableRow, writeCsv } from "../values/csv.ts";
import type { CsvStyle } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { currentName, type PaletteColor } from "../values/palette.ts";
import { savedText, unreadable } from "../values/saved-file.ts";
import { isShopError, ShopError } from "../values/shop-error.ts";
import { titleWith } from "./offer.ts";
import type { OwnerProduct, OwnerSize } from "./owner-schemas.ts";
import type { SheetPreview } from "./sheet-schemas.ts";

/** The catalogue as a spreadsheet: a row for each size, bundle, and colour on a shelf. */

export interface SheetRow {
  product: OwnerProduct;
  variant_id: string;
  option: string;
  color: string | null;
  /** A colour has only a count, and its size then only a price. */
  price?: number;
  stock?: number | null;
  /** How a null count is written. A shelf has none. */
  uncounted?: string;
}

function sizesOf(product: OwnerProduct): OwnerSize[] {
  return product.sizes.length > 0 ? product.sizes : [{ ...product, title: "" }];
}

export function sheetRows(product: OwnerProduct): SheetRow[] {
  return sizesOf(product).flatMap(({ variant_id, title, price, stock, shelf, bundles }) => {
    const size = { product, variant_id, option: title, color: null };
    const count =
      shelf === null
        ? { stock, uncounted: "made to order" }
        : typeof shelf === "number" && { stock: shelf };
    return [
      { ...size, price, ...count },
      ...Object.entries(typeof shelf === "object" ? (shelf ?? {}) : {}).map(([color, stock]) => ({
        ...size,
        color,
        stock,
      })),
      ...bundles.map((bundle) => ({
        ...{ ...size, variant_id: bundle.variant_id, price: bundle.price },
        option: [title, bundle.title].filter(Boolean).join(", "),
        stock: bundle.own_stock,
        uncounted: "no limit",
      })),
    ];
  });
}

export const rowKey = ({ variant_id, color }: Pick<SheetRow, "variant_id" | "color">): string =>
  `${variant_id.toLowerCase()} ${color ?? ""}`;

export function rowTitle({ product, option, color }: SheetRow): string {
  return titleWith(product, [option, color].filter(Boolean).join(", "));
}

/** The last three let a cell that was left alone be told from one that was changed, whatever has sold since. */
const HEADINGS = [
  "Product",
  "Option",
  "Colour",
  "Price",
  "Stock",
  "Price when exported",
  "Stock when exported",
  "Id",
];

export function catalogSheet(products: OwnerProduct[], style: CsvStyle): string {
  const sorted = products.toSorted(
    (a, b) => a.title.localeCompare(b.title) || (a.id < b.id ? -1 : 1),
  );
  const rows = sorted
    .flatMap(sheetRows)
    .map(({ product, option, color, price, stock, uncounted, variant_id }) => {
      const figures = [
        price === undefined ? "" : csvAmount(price, style),
        String(stock ?? uncounted ?? ""),
      ];
      return [
        ...[product.title, option, color ?? ""].map(inertText),
        ...figures,
        ...figures,
        variant_id,
      ];
    });
  return writeCsv([HEADINGS, ...rows], style);
}

const UNCOUNTED = /^(?:made.to.order|no limit|unlimited)$/i;

function changesIn(cells: Cells, row: SheetRow): SheetPreview["changes"] {
  const { product, variant_id, color, price, stock } = row;
  const place = { product_id: product.id, title: rowTitle(row), variant_id, color };
  function typed<Value>(column: string, read: (column: string) => Value): Value | undefined {
    const before = `${column} when exported`;
    if (!cells.raw(column) || cells.raw(column) === cells.raw(before)) return undefined;
    const value = read(column);
    return cells.raw(before) && value === read(before) ? undefined : value;
  }
  const newPrice = typed("Price", (column) => cells.price(column));
  const newStock = typed("Stock", (column) =>
    UNCOUNTED.test(cells.text(column)) ? null : cells.count(column, 0, LIMITS.stock),
  );
  const changes: SheetPreview["changes"] = [];
  if (newPrice !== undefined && newPrice !== price) {
    if (price === undefined)
      cells.refuse("Price", "is on a colour's row. Change it on the row above the colours.");
    changes.push({ ...place, field: "price", from: price, to: newPrice });
  }
  if (newStock !== undefined && newStock !== stock) {
    if (stock === undefined)
      cells.refuse("Stock", "is for a shelf that is counted by colour. Change its colours' rows.");
    if (newStock === null && !row.uncounted)
      cells.refuse("Stock", "is no count. Take it off the shelf on the product's page.");
    changes.push({ ...place, field: "stock", from: stock, to: newStock });
  }
  return changes;
}

function tableIn(file: Uint8Array): { columns: string[]; rows: TableRow[] } {
  const table = readCsv(
    savedText(file),
    (columns) => columns.includes("id") && columns.includes("product"),
  );
  if (table) return table;
  throw unreadable(
    "This is not the shop's spreadsheet. Export it here, keep its headings and its Id column, and save it as CSV.",
  );
}

/** What the owner changed in the file, against the catalogue as it is now. An empty cell changes nothing. */
export function previewSheet(
  file: Uint8Array,
  products: OwnerProduct[],
  palette: PaletteColor[],
): SheetPreview {
  const known = new Map(products.flatMap(sheetRows).map((row) => [rowKey(row), row]));
  const changes = new Map<string, SheetPreview["changes"][number]>();
  const [problems, disputed]: [SheetPreview["problems"], Set<string>] = [[], new Set()];
  const { columns, rows } = tableIn(file);
  for (const name of ["Price", "Stock"].filter((one) => !columns.includes(one.toLowerCase())))
    problems.push({
      row: "The headings",
      reason: `No column is called ${name}, so none of those changes.`,
    });
  for (const line of rows) {
    try {
      const cells = new Cells(line);
      const color = cells.text("Colour").replace(/^'/, "");
      const key = rowKey({
        variant_id: cells.text("Id"),
        color: color ? currentName(palette, color) : null,
      });
      const row = known.get(key);
      if (!row)
        throw new ShopError(
          "not_found",
          "The shop has nothing with this Id and colour. Add new products on Products.",
        );
      for (const change of changesIn(cells, row)) {
        const cell = `${key} ${change.field}`;
        if ((changes.get(cell) ?? change).to !== change.to) {
          disputed.add(cell);
          throw new ShopError(
            "invalid_input",
            `An earlier row gives it another ${change.field}, so neither counts.`,
          );
        }
        changes.set(cell, change);
      }
    } catch (error) {
      if (!isShopError(error)) throw error;
      const name = line.cells.product?.trim().slice(0, LIMITS.title).toWellFormed();
      problems.push({ row: name ? `${name} (${line.place})` : line.place, reason: error.message });
    }
  }
  return {
    changes: [...changes].flatMap(([cell, change]) => (disputed.has(cell) ? [] : change)),
    problems,
  };
}
