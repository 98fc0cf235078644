import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readSettings } from "../platform/settings";

/** The country's own rate, which the shop has for as long as it has a VAT number. */
export async function todaysVat(container: MedusaContainer): Promise<Order["vat"]> {
  const { vat_number: number } = await readSettings(container);
  const rates = number ? await container.resolve(Modules.TAX).listTaxRates() : [];
  const rate = rates.find(({ is_default }) => is_default);
  return rate?.rate ? { percent: rate.rate, number } : null;
}
