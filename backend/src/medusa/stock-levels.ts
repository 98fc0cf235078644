import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { IInventoryService, InventoryTypes, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { inModuleTransaction, type ModuleContext } from "./module-transaction";
import { readShopIds } from "./shop-ids";

/** Each level is let go once it is written. Medusa would compare all the earlier ones again at every read. */
export async function adjustLevels(
  inventory: IInventoryService,
  adjustments: InventoryTypes.BulkAdjustInventoryLevelInput[],
  context: ModuleContext,
): Promise<void> {
  for (const { inventory_item_id, location_id, adjustment } of adjustments) {
    await inventory.adjustInventory(inventory_item_id, location_id, adjustment, context);
    await context.transactionManager.flush();
    context.transactionManager.clear();
  }
}

/** Changes one item's stock in the transaction of `write`, which is to the shop's own tables. */
export async function adjustStockWith(
  container: MedusaContainer,
  { inventory_item_id, units }: { inventory_item_id: string; units: number },
  write: (transaction: Knex) => Promise<void>,
): Promise<void> {
  const inventory = container.resolve(Modules.INVENTORY);
  const { location_id } = await readShopIds(container);
  await inModuleTransaction(inventory, async (context) => {
    if (units !== 0)
      await inventory.adjustInventory(inventory_item_id, location_id, units, context);
    // Safe: a manager that is handed out for a transaction has one.
    await write(context.transactionManager.getTransactionContext() as Knex);
  });
}
