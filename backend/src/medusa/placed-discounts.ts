import type { MedusaContainer, OrderDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";

/** Medusa's order with the discounts that it was placed with, which are those that were counted. */
export async function readAsPlaced(
  container: MedusaContainer,
  id: string,
): Promise<OrderDTO | undefined> {
  // The service takes a version, though its type does not say so.
  const filters = { id, version: 1 };
  const [first] = await container.resolve(Modules.ORDER).listOrders(filters, {
    relations: ["items.adjustments", "shipping_methods.adjustments", "shipping_methods.tax_lines"],
  });
  return first;
}
