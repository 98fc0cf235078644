import { checkStock, type StockDraw } from "@lbl/domain/catalog/stock";
import { unitsByColor } from "@lbl/domain/line/choice";
import { takeFromShelf, takenOf } from "@lbl/domain/line/shelf";
import { LIMITS } from "@lbl/domain/values/limits";
import type { Color } from "@lbl/domain/values/palette";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import type { CheckedLine } from "./basket-lines";

function toPrint(line: CheckedLine): { color: Color | null; units: number }[] {
  if (line.carried) return [];
  return unitsByColor(line.choice, line.unit_count ?? 1)
    .map(([color, each]) => ({ color, units: each * line.quantity - takenOf(line, color) }))
    .filter(({ units }) => units > 0);
}

function checkFilament(lines: CheckedLine[], colorsOut: Color[]): void {
  for (const [index, line] of lines.entries()) {
    const { color } = toPrint(line).find((part) => colorsOut.includes(part.color ?? "")) ?? {};
    if (!color) continue;
    const ready = takenOf(line, color);
    const advice =
      ready > 0
        ? `Only ${ready} of ${line.sizeTitle} can be had in it.`
        : `Choose another colour for ${line.title}.`;
    throw refusalAt("unavailable", `items.${index}`, `${color} filament is out for now. ${advice}`);
  }
}

/** All of a variant's lines count together, whatever their colours. What the shelf has does not count. */
function checkMadeToOrder(lines: CheckedLine[]): void {
  const ordered = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const { variant, title, draws, unit_count } = line;
    if (draws.length > 0) continue;
    const total = toPrint(line).reduce(
      (sum, { units }) => sum + units,
      ordered.get(variant.id) ?? 0,
    );
    ordered.set(variant.id, total);
    if (total > LIMITS.madeToOrderQuantity * (unit_count ?? 1)) {
      const limit = `${title} is made to order, at most ${LIMITS.madeToOrderQuantity} at a time.`;
      throw invalidField(`items.${index}.quantity`, `${limit} Ask for a quote for more.`);
    }
  }
}

function drawsOf(line: CheckedLine): StockDraw[] {
  const fromShelf = (line.size.shelf ?? []).map(({ color, ...part }) => ({
    ...part,
    units: takenOf(line, color),
    name: color ? `${line.sizeTitle} in ${color}` : line.sizeTitle,
  }));
  return [
    ...line.draws.map((draw) => ({ ...draw, units: draw.units * line.quantity })),
    ...fromShelf.filter(({ units }) => units > 0),
  ];
}

/** Gives a shopper's lines their share of the shelf, and refuses what can be neither taken nor printed. */
export function checkSupply(wanted: CheckedLine[], colorsOut: Color[]): CheckedLine[] {
  const shelves = wanted.flatMap(({ size }) => size.shelf ?? []);
  const available = new Map(shelves.map((part) => [part.inventory_item_id, part.available]));
  const lines = takeFromShelf(wanted, available);
  checkFilament(lines, colorsOut);
  checkMadeToOrder(lines);
  checkStock(lines.map(drawsOf));
  return lines;
}
