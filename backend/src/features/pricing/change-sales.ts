import type { SheetPreview } from "@lbl/domain/catalog/sheet-schemas";
import { checkPeriod } from "@lbl/domain/pricing/period";
import { checkScope, priceChanges } from "@lbl/domain/pricing/repricing";
import type { RepriceRequest, Sale, SaleRequest, Scope } from "@lbl/domain/pricing/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import {
  generateEntityId,
  Modules,
  PriceListStatus,
  PriceListType,
} from "@medusajs/framework/utils";
import { inModuleTransaction } from "../../medusa/module-transaction";
import { writeOnce } from "../../medusa/write-once";
import { announce } from "../../runtime/announcements";
import { findRepeat } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { readCatalog } from "../catalog/catalog-view";
import { listSales, setSalePrices } from "./sale-prices";

async function findSale(container: MedusaContainer, id?: string): Promise<Sale> {
  const sale = (await listSales(container)).find((one) => one.id === id);
  if (!sale) throw new ShopError("not_found", "This sale does not exist.");
  return sale;
}

/** What a sale names already may since have been deleted. */
async function refuseUnknown(
  container: MedusaContainer,
  scope: Scope,
  before: Scope = {},
): Promise<void> {
  const { entries, categories } = await readCatalog(container);
  const named = (ids: string[] = []): { id: string }[] => ids.map((id) => ({ id }));
  checkScope(
    scope,
    [...entries, ...named(before.product_ids)],
    [...categories, ...named(before.category_ids)],
  );
}

/** Adds one, or with `id` replaces its terms. */
export async function saveSale(
  container: MedusaContainer,
  { request_id, ...body }: SaleRequest,
  id?: string,
): Promise<Sale> {
  const { name, starts_at, ends_at, ...sale } = body;
  const request = { scope: "sale", request_id, body };
  const pricing = container.resolve(Modules.PRICING);
  const list = {
    ...{
      id: id ?? generateEntityId(undefined, "plist"),
      title: name,
      description: `${sale.percent}% off`,
    },
    ...{ starts_at: starts_at?.toISOString() ?? null, ends_at: ends_at?.toISOString() ?? null },
    ...{
      status: PriceListStatus.ACTIVE,
      type: PriceListType.SALE,
      metadata: { sale: JSON.stringify(sale) },
    },
  };
  const saved = await withShopLock(async () => {
    const repeated = id ? undefined : await findRepeat(container, request);
    if (!repeated) {
      checkPeriod(body, !id, new Date());
      await refuseUnknown(container, sale, id ? await findSale(container, id) : undefined);
      const outcome = { id: list.id, summary: `The sale "${name}" was added.` };
      await (id
        ? pricing.updatePriceLists([list])
        : writeOnce(pricing, { request, outcome }, (context) =>
            pricing.createPriceLists([list], context),
          ));
    }
    await announce(container, "catalog");
    await setSalePrices(container);
    return repeated ?? list.id;
  });
  return findSale(container, saved);
}

export async function deleteSale(container: MedusaContainer, id?: string): Promise<string> {
  const sale = await findSale(container, id);
  const pricing = container.resolve(Modules.PRICING);
  await withShopLock(() =>
    inModuleTransaction(pricing, async (context) => {
      // The prices go first: Medusa is very slow to soft-delete thousands of them with their list.
      const prices = await pricing.listPrices({ price_list_id: [sale.id] }, { select: ["id"] });
      if (prices.length > 0)
        await pricing.removePrices(
          prices.map((price) => price.id),
          context,
        );
      await pricing.softDeletePriceLists([sale.id], {}, context);
    }),
  );
  await announce(container, "catalog");
  return sale.id;
}

export async function previewRepricing(
  container: MedusaContainer,
  request: RepriceRequest,
): Promise<SheetPreview> {
  await refuseUnknown(container, request);
  const products = (await readCatalog(container)).entries.map(({ forOwner }) => forOwner);
  return { changes: priceChanges(products, request), problems: [] };
}
