import { refusalAt } from "../values/shop-error.ts";

/** What one of a variant takes from one inventory item. A 3-pack takes 3 from its product's pool. */
export interface StockDraw {
  inventory_item_id: string;
  units: number;
  /** Stocked minus reserved. */
  available: number;
  /** What a shopper calls this stock: the product, or the bundle for a bundle's own limit. */
  name: string;
}

/** How many of a variant can be sold, or null when nothing limits it. */
export function sellable(draws: Pick<StockDraw, "units" | "available">[]): number | null {
  if (draws.length === 0) return null;
  return Math.max(0, Math.min(...draws.map((draw) => Math.floor(draw.available / draw.units))));
}

/**
 * Adds up the lines that share stock, which Medusa does not, and names the first that is short.
 * Each draw's `units` are for its whole line.
 */
export function checkStock(lines: StockDraw[][], holder = "your cart"): void {
  const needed = new Map<string, number>();
  for (const [index, draws] of lines.entries()) {
    for (const { inventory_item_id, units, available, name } of draws) {
      const total = (needed.get(inventory_item_id) ?? 0) + units;
      needed.set(inventory_item_id, total);
      if (total > available) {
        const message =
          available > 0
            ? `Only ${available} of ${name} left, and ${holder} needs more than that.`
            : `${name} is out of stock: 0 left.`;
        throw refusalAt("out_of_stock", `items.${index}`, message);
      }
    }
  }
}

/**
 * By how much an edit changes the stock. With `was`, the figure that the owner was looking at,
 * only their difference applies, so a sale made meanwhile is kept. Stock never goes below 0.
 */
export function stockAdjustment(available: number, wanted: number, was?: number | null): number {
  return Math.max(-available, wanted - (was ?? available));
}
