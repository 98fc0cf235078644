import { type Line, stockHeld } from "@lbl/domain/line/line";
import type { Outcome, SentRequest } from "@lbl/domain/values/sent-request";
import type { InventoryTypes } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { createStep } from "@medusajs/framework/workflows-sdk";
import { adjustLevels } from "../medusa/stock-levels";
import { writeOnce } from "../medusa/write-once";

/**
 * Medusa's steps for stock, without its lock: these run under the shop's. In Redis, Medusa's lock
 * would stop all sales while Redis is gone, and a product's for a minute after its holder crashed.
 */

export interface Reservation {
  line_item_id: string;
  inventory_item_id: string;
  location_id: string;
  quantity: number;
}

export function reservationsOf(lines: Line[], location_id: string): Reservation[] {
  return lines.flatMap((line) =>
    stockHeld(line).map(({ inventory_item_id, units }) => ({
      line_item_id: line.id,
      inventory_item_id,
      location_id,
      quantity: units,
    })),
  );
}

export interface StockChange {
  adjustments: InventoryTypes.BulkAdjustInventoryLevelInput[];
  request: SentRequest;
  outcome: Outcome;
}

/** One transaction with the record of its request. It has no undo, so it must be the last step. */
export const adjustStockStep = createStep(
  "adjust-stock",
  async ({ adjustments, ...sent }: StockChange, { container }) => {
    const inventory = container.resolve(Modules.INVENTORY);
    await writeOnce(inventory, sent, (context) => adjustLevels(inventory, adjustments, context));
  },
);
