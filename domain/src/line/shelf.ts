import { z } from "zod";
import type { Color } from "../values/palette.ts";

/** What a line has from the shelf. The rest of it is printed. */
export const shelfShareSchema = z.object({
  /** False: the shelf must have all of it. */
  print_more: z.boolean(),
  colors: z.array(
    z.object({
      color: z.string().nullable(),
      inventory_item_id: z.string(),
      /** Units in one of the line: 2 for the Red of a pack of 2 Red + 1 Blue. */
      each: z.int(),
      /** These have no print job. */
      taken: z.int(),
      /** These had one, and were counted as "on the shelf" in the queue. */
      later: z.int(),
    }),
  ),
});

export type ShelfShare = z.infer<typeof shelfShareSchema>;
type ColorShare = ShelfShare["colors"][number];

interface Shelved {
  id?: string;
  quantity: number;
  shelf: ShelfShare | null;
}

export function takenOf({ shelf }: Shelved, color: Color | null): number {
  return shelf?.colors.find((share) => share.color === color)?.taken ?? 0;
}

/** The units that it holds of each inventory item on the shelf. */
export function shelfDraws({ shelf }: Shelved): { inventory_item_id: string; units: number }[] {
  return (shelf?.colors ?? [])
    .map(({ inventory_item_id, taken, later }) => ({ inventory_item_id, units: taken + later }))
    .filter(({ units }) => units > 0);
}

/** The line with each colour's share changed, and never more than it needs. */
export function withShares<Line extends Shelved>(
  line: Line,
  change: (share: ColorShare, needed: number) => Partial<ColorShare> = () => ({}),
): Line {
  if (!line.shelf) return line;
  const colors = line.shelf.colors.map((share) => {
    const needed = share.each * line.quantity;
    const changed = { ...share, ...change(share, needed) };
    const taken = Math.min(changed.taken, needed);
    return { ...changed, taken, later: Math.min(changed.later, needed - taken) };
  });
  return { ...line, shelf: { ...line.shelf, colors } };
}

/** For goods that are in hand: handed over at a market, or brought back. */
export function allFromShelf<Line extends Shelved>(line: Line): Line {
  return withShares(line, (_, needed) => ({ taken: needed }));
}

/**
 * Shares the shelf out, earlier lines first. `available` counts what `before` holds as free. A line
 * from `before` keeps its share, and takes more only for what was added to it. One that may not be
 * printed takes all that it needs, there or not: checking the stock then refuses it.
 */
export function takeFromShelf<Line extends Shelved>(
  lines: Line[],
  available: ReadonlyMap<string, number>,
  before: Shelved[] = [],
): Line[] {
  const left = new Map(available);
  const take = (item: string, units: number): void =>
    void left.set(item, (left.get(item) ?? 0) - units);
  const kept = lines.map((line) => withShares(line));
  for (const { inventory_item_id, units } of kept.flatMap(shelfDraws))
    take(inventory_item_id, units);

  return kept.map((line) => {
    const added = line.quantity - (before.find(({ id }) => id === line.id)?.quantity ?? 0);
    return withShares(line, ({ inventory_item_id, each, taken }, needed) => {
      const wanted = Math.min(needed - taken, each * added);
      const there = line.shelf?.print_more ? (left.get(inventory_item_id) ?? 0) : Infinity;
      const more = Math.max(0, Math.min(wanted, there));
      take(inventory_item_id, more);
      return { taken: taken + more };
    });
  });
}
