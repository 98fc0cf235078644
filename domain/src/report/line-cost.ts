import { type Line, partsOf, unitsOf } from "../line/line.ts";
import type { Order } from "../order/order.ts";
import { unitsPrinted } from "../workshop/filament.ts";
import { jobIdOf } from "../workshop/jobs.ts";
import { type Gap, type Rates, unitCost } from "./cost.ts";
import { type Costing, wasSoldOnOldSite } from "./costing.ts";
import { total } from "./sharing.ts";

export interface LineCost {
  /** The units that were paid for in filament and time, failed ones too. */
  made: number;
  filament: number;
  printer_time: number;
  failed_prints: number;
  other: number;
}

/** What a column holds. A weight that was typed in tonnes must not stop a payment from being saved. */
const MOST_CENTS = 2 ** 31 - 1;

const NO_RATES: Rates = { cents_per_kg: {}, cents_per_hour: 0, other_cents: 0 };

export function gapsOf(line: Line, order: Order, { rates }: Costing): Gap[] {
  // The old site did not keep PayFast's fee either, so even a line with nothing to print is unknown.
  if (wasSoldOnOldSite(order)) return ["imported"];
  const own = rates[line.id];
  if (!own) return line.making ? ["unrecorded"] : [];
  return [...new Set(partsOf(line).flatMap((part) => unitCost(part, own).gaps))];
}

/** What goes back into stock has its cost counted when it is sold again. */
function goesBackToStock({ draws, shelf, choice }: Line): boolean {
  return (draws.length > 0 || shelf !== null) && !choice.answers?.length;
}

/**
 * The cost of `quantity` of a line, and of its failed prints. With `printed`, of only what was printed
 * for it in vain. A unit from the shelf costs what it would cost to print.
 */
export function costOfLine(
  line: Line,
  quantity: number | "printed",
  order: Order,
  costing: Costing,
): LineCost {
  const rates = costing.rates[line.id] ?? NO_RATES;
  const counted = { ...line, quantity: quantity === "printed" ? 0 : quantity };
  const isWasted = quantity === "printed" && !goesBackToStock(line);
  const parts = partsOf(counted).map((part, at) => {
    const id = jobIdOf(line, at);
    const job = order.jobs.find((one) => one.id === id);
    const units = isWasted && job ? unitsPrinted(job, order) : part.units;
    const editedOff = Math.max(0, (costing.printed[id] ?? 0) - (job?.units ?? 0));
    const failed = (costing.failed[id] ?? 0) + (goesBackToStock(line) ? 0 : editedOff);
    return { ...unitCost(part, rates), units, failed };
  });
  const sum = (figure: (part: (typeof parts)[number]) => number): number =>
    Math.min(MOST_CENTS, Math.round(total(parts.map(figure))));
  return {
    made: sum(({ units, failed }) => units + failed),
    filament: sum(({ units, filament }) => units * filament),
    printer_time: sum(({ units, printer_time }) => units * printer_time),
    failed_prints: sum(({ failed, filament, printer_time }) => failed * (filament + printer_time)),
    other: Math.min(MOST_CENTS, unitsOf(counted) * rates.other_cents),
  };
}
