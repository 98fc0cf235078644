import { checkStock } from "@lbl/domain/catalog/stock";
import type { Line } from "@lbl/domain/line/line";
import type { InventoryLevelDTO, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";

/** The stock behind lines that the owner enters. Call these under the shop's lock. */

export async function levelsOf(
  container: MedusaContainer,
  lines: Line[],
): Promise<InventoryLevelDTO[]> {
  const inventory_item_id = lines.flatMap(({ draws }) => draws.map((one) => one.inventory_item_id));
  if (inventory_item_id.length === 0) return [];
  return container.resolve(Modules.INVENTORY).listInventoryLevels({ inventory_item_id });
}

export function unitsDrawn(lines: Line[], { inventory_item_id }: InventoryLevelDTO): number {
  return lines
    .flatMap(({ draws, quantity }) =>
      draws.flatMap((draw) =>
        draw.inventory_item_id === inventory_item_id ? draw.units * quantity : [],
      ),
    )
    .reduce((sum, units) => sum + units, 0);
}

/** Refuses lines that need more than there is, counting what `held` reserves now as theirs to use. */
export async function checkLineStock(
  container: MedusaContainer,
  lines: Line[],
  held: Line[] = [],
): Promise<void> {
  const available = new Map(
    (await levelsOf(container, lines)).map((level) => [
      level.inventory_item_id,
      Math.max(0, Number(level.available_quantity)) + unitsDrawn(held, level),
    ]),
  );
  const needs = lines.map(({ title: name, quantity, draws }) => ({
    quantity,
    draws: draws.map((draw) => ({
      ...draw,
      name,
      available: available.get(draw.inventory_item_id) ?? 0,
    })),
  }));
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
