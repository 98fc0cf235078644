import type { Line } from "@lbl/domain/line/line";
import { allFromShelf, withShares } from "@lbl/domain/line/shelf";
import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { writeOnce } from "../../medusa/write-once";
import { levelsOf, unitsDrawn } from "../checkout/line-stock";
import { announceStockOf } from "./mirror-stock";

/** Adds these lines to the stock, or with a `sign` of -1 takes them off, once for each `cause`. */
async function adjustOnce(
  container: MedusaContainer,
  cause: { id: string; scope: string },
  lines: Line[],
  sign: 1 | -1,
): Promise<void> {
  const levels = await levelsOf(container, lines);
  if (levels.length === 0) return;
  const inventory = container.resolve(Modules.INVENTORY);
  const request = { scope: cause.scope, request_id: cause.id, body: {} };
  await writeOnce(
    inventory,
    { request, outcome: { id: cause.id, summary: "" } },
    async (context) => {
      for (const level of levels) {
        const units = sign * unitsDrawn(lines, level);
        await inventory.adjustInventory(level.inventory_item_id, level.location_id, units, context);
      }
    },
  );
  await announceStockOf(container, lines);
}

/** Puts returned goods back on sale. Cancelling later releases whole lines, so all that was returned then comes off, broken or not. */
export async function mirrorReturns(container: MedusaContainer, order: Order): Promise<void> {
  const earlier = new Map<string, number>();
  for (const { id, state, returned } of order.refunds) {
    if (state !== "done") continue;
    const linesOf = (returns: typeof returned): Line[] =>
      returns.flatMap(({ id: lineId, quantity }) =>
        order.lines.flatMap((line) => (line.id === lineId ? { ...line, quantity } : [])),
      );
    const back = linesOf(returned.filter(({ restock }) => restock)).map(allFromShelf);
    await adjustOnce(container, { id, scope: "restock" }, back, 1);
    const released = linesOf(returned)
      .filter(({ stock_outcome }) => stock_outcome === "released")
      .map((line) =>
        // All the returns together drew no more from the shelf than the line did.
        withShares(line, ({ each, taken, later }) => ({
          taken: Math.max(0, taken + later - each * (earlier.get(line.id) ?? 0)),
          later: 0,
        })),
      );
    for (const back of returned) earlier.set(back.id, (earlier.get(back.id) ?? 0) + back.quantity);
    await adjustOnce(container, { id, scope: "restock released" }, released, -1);
  }
}
