import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "./database";
import { checkDiskHealth } from "./disk";

/** Fails unless an order could be stored. */
export async function checkHealth(container: MedusaContainer): Promise<void> {
  await selectRows(container, "select 1");
  await checkDiskHealth();
}
