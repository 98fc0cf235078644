import { checkStock } from "@lbl/domain/catalog/stock";
import { type Line, stockHeld, variantIdOf } from "@lbl/domain/line/line";
import { takeFromShelf } from "@lbl/domain/line/shelf";
import type { InventoryLevelDTO, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readProductsOfVariants } from "../../medusa/product-records";
import { offersOf } from "../catalog/offers";

/** The stock behind lines that the owner enters. Call these under the shop's lock. */

export async function levelsOf(
  container: MedusaContainer,
  lines: Line[],
): Promise<InventoryLevelDTO[]> {
  const inventory_item_id = lines
    .flatMap(({ draws, shelf }) => [...draws, ...(shelf?.colors ?? [])])
    .map((one) => one.inventory_item_id);
  if (inventory_item_id.length === 0) return [];
  return container.resolve(Modules.INVENTORY).listInventoryLevels({ inventory_item_id });
}

export function unitsDrawn(lines: Line[], { inventory_item_id }: InventoryLevelDTO): number {
  return lines
    .flatMap(stockHeld)
    .reduce(
      (sum, held) => sum + (held.inventory_item_id === inventory_item_id ? held.units : 0),
      0,
    );
}

/** More of an old line is not held to a count that its product has stopped keeping since. */
export async function withTodaysStock(
  container: MedusaContainer,
  lines: Line[],
  isMore: (line: Line) => boolean = () => true,
): Promise<Line[]> {
  const ids = lines.filter(isMore).flatMap((line) => variantIdOf(line) ?? []);
  const offers =
    ids.length > 0 ? (await readProductsOfVariants(container, ids)).flatMap(offersOf) : [];
  return lines.map((line) => {
    const offer = isMore(line) && offers.find(({ variant }) => variant.id === variantIdOf(line));
    if (!offer) return line;
    const counted = offer.draws.map((draw) => draw.inventory_item_id);
    const print_more =
      line.shelf?.print_more === true || !offer.size.shelf || offer.product.listing.print_more;
    return {
      ...line,
      draws: line.draws.filter(({ inventory_item_id }) => counted.includes(inventory_item_id)),
      shelf: line.shelf && { ...line.shelf, print_more },
    };
  });
}

/** What `held` reserves now counts as free. */
async function availableTo(
  container: MedusaContainer,
  lines: Line[],
  held: Line[],
): Promise<Map<string, number>> {
  return new Map(
    (await levelsOf(container, lines)).map((level) => [
      level.inventory_item_id,
      Math.max(0, Number(level.available_quantity)) + unitsDrawn(held, level),
    ]),
  );
}

/**
 * For lines that were settled earlier and are owed whatever has happened since. One that a count can
 * no longer cover, or whose product is gone, is made to order and leaves the counts alone.
 */
export async function asFarAsStockGoes(container: MedusaContainer, owed: Line[]): Promise<Line[]> {
  const lines = await withTodaysStock(container, owed);
  const left = await availableTo(container, lines, []);
  return lines.map((line) => {
    const shelf = line.shelf && { ...line.shelf, print_more: true };
    const after = line.draws.map(({ inventory_item_id: id, units }) => ({
      id,
      units: (left.get(id) ?? 0) - units * line.quantity,
    }));
    if (after.some(({ units }) => units < 0)) return { ...line, shelf, draws: [] };
    for (const { id, units } of after) left.set(id, units);
    return { ...line, shelf };
  });
}

/** The lines with their share of the shelf. `held` are the order's lines before an edit. */
export async function withShelfShares(
  container: MedusaContainer,
  lines: Line[],
  held: Line[] = [],
): Promise<Line[]> {
  if (!lines.some(({ shelf }) => shelf)) return lines;
  // A shelf that has been switched off keeps its count, and gives nothing more.
  const products = await readProductsOfVariants(
    container,
    lines.flatMap((line) => variantIdOf(line) ?? []),
  );
  const inUse = products.flatMap(offersOf).flatMap(({ size }) => size.shelf ?? []);
  const available = [...(await availableTo(container, lines, held))].filter(([id]) =>
    inUse.some(({ inventory_item_id }) => inventory_item_id === id),
  );
  return takeFromShelf(lines, new Map(available), held);
}

/** Refuses lines that need more than there is, counting what `held` reserves now as theirs to use. */
export async function checkLineStock(
  container: MedusaContainer,
  lines: Line[],
  held: Line[] = [],
): Promise<void> {
  const available = await availableTo(container, lines, held);
  const needs = lines.map((line) =>
    stockHeld(line).map(({ inventory_item_id, units }) => {
      const { color } =
        line.shelf?.colors.find((one) => one.inventory_item_id === inventory_item_id) ?? {};
      const name = color ? `${line.title} in ${color}` : line.title;
      return { inventory_item_id, units, name, available: available.get(inventory_item_id) ?? 0 };
    }),
  );
  checkStock(needs, "this order");
}

/**
 * The owner has the goods in hand, so a count that says otherwise is raised to just enough. That
 * stays true if the order then fails, and a repeat finds nothing to raise.
 */
export async function raiseStockFor(container: MedusaContainer, lines: Line[]): Promise<void> {
  for (const level of await levelsOf(container, lines)) {
    const short = unitsDrawn(lines, level) - Number(level.available_quantity);
    if (short <= 0) continue;
    await container
      .resolve(Modules.INVENTORY)
      .adjustInventory(level.inventory_item_id, level.location_id, short);
  }
}
