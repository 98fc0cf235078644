import { partsOf } from "@lbl/domain/line/line";
import type { OrderChange } from "@lbl/domain/order/change";
import type { Order } from "@lbl/domain/order/order";
import { centsPerKg } from "@lbl/domain/report/cost";
import { type Costing, linesSoldBy } from "@lbl/domain/report/costing";
import { toCents } from "@lbl/domain/values/rand";
import { spoolKey, spoolOf } from "@lbl/domain/workshop/filament";
import type { MedusaContainer } from "@medusajs/framework/types";
import { lineDetailsReader } from "../catalog/offers";
import { readPalette } from "../catalog/palette";
import { readSettings } from "../platform/settings";
import { readFilamentPrices } from "../workshop/filament";

/** Today's rates, for each line that these changes sell. `before` is null for a new order. */
export async function readRates(
  container: MedusaContainer,
  changes: { before: Order | null; change: OrderChange }[],
): Promise<Costing["rates"]> {
  const lines = changes.flatMap(({ before, change }) => linesSoldBy(before, change.order));
  if (lines.length === 0) return {};
  const [spools, palette, settings, detailsOf] = await Promise.all([
    readFilamentPrices(container),
    readPalette(container),
    readSettings(container),
    lineDetailsReader(container, lines),
  ]);
  return Object.fromEntries(
    lines.map((line) => {
      const prices = partsOf(line).map(
        (part) => [spoolKey(part), centsPerKg(spoolOf(part, palette), spools)] as const,
      );
      const rates = {
        cents_per_kg: Object.fromEntries(prices),
        cents_per_hour: toCents(settings.printer_cost_per_hour),
        other_cents: toCents(detailsOf(line)?.other_cost ?? 0),
      };
      return [line.id, rates];
    }),
  );
}
