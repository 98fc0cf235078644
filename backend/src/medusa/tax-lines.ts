import type {
  ItemTaxLineDTO,
  MedusaContainer,
  ShippingTaxLineDTO,
} from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { remembered } from "../runtime/remembered";
import type { CartDraft, TaxLine } from "./cart-draft";
import { COUNTRY } from "./shop-ids";

const AT_HOME = { address: { country_code: COUNTRY } };

function toTaxLine(line: ItemTaxLineDTO | ShippingTaxLineDTO): TaxLine {
  const { code, name, rate, rate_id, provider_id } = line;
  return {
    code: code ?? name,
    description: name,
    rate: rate ?? 0,
    tax_rate_id: rate_id,
    provider_id,
  };
}

/** What every line and all shipping is taxed. Null once the owner has given some a rate of their own. */
const readCommonTax = remembered<TaxLine[] | null>("settings", async (container) => {
  const tax = container.resolve(Modules.TAX);
  if ((await tax.listTaxRateRules({}, { take: 1 })).length > 0) return null;
  return (await tax.getTaxLines([{ id: "any", product_id: "any" }], AT_HOME)).map(toTaxLine);
});

export async function addTaxLines(container: MedusaContainer, draft: CartDraft): Promise<void> {
  const [shipping] = draft.shipping_methods;
  const common = await readCommonTax(container);
  if (common) {
    for (const charge of [...draft.items, shipping]) charge.tax_lines = structuredClone(common);
    return;
  }
  const items = draft.items.map(({ product_id = "", product_type_id }, at) => ({
    id: String(at),
    product_id,
    product_type_id,
  }));
  const taxed = [
    ...items,
    { id: "shipping", shipping_option_id: shipping.shipping_option_id ?? "" },
  ];
  for (const line of await container.resolve(Modules.TAX).getTaxLines(taxed, AT_HOME)) {
    const charge = "line_item_id" in line ? draft.items[Number(line.line_item_id)] : shipping;
    charge?.tax_lines.push(toTaxLine(line));
  }
}
