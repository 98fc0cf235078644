import { periodOf } from "@lbl/domain/pricing/period";
import { isInScope, salePrices } from "@lbl/domain/pricing/repricing";
import { type Sale, storedTerms } from "@lbl/domain/pricing/schemas";
import { CURRENCY, toCents } from "@lbl/domain/values/rand";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules, PriceListStatus } from "@medusajs/framework/utils";
import { announce } from "../../runtime/announcements";
import { asError } from "../../runtime/logging";
import { withShopLock } from "../../runtime/shop-lock";
import { readCatalog } from "../catalog/catalog-view";

/** A sale is a price list of Medusa's, with its terms in the metadata. Its prices follow the regular ones. */

export async function listSales(container: MedusaContainer): Promise<Sale[]> {
  const lists = await container
    .resolve(Modules.PRICING)
    .listPriceLists({}, { order: { created_at: "DESC" } });
  return lists.flatMap((list) => {
    const { data: terms } = storedTerms.safeParse(list.metadata?.sale);
    return terms && list.status === PriceListStatus.ACTIVE
      ? { ...terms, id: list.id, name: list.title ?? "", ...periodOf(list, new Date()) }
      : [];
  });
}

interface Difference {
  price_list_id: string;
  missing: { price_set_id: string; amount: number; currency_code: string }[];
  wrongIds: string[];
}

async function differenceOf(
  container: MedusaContainer,
  sale: Sale,
  productIds?: string[],
): Promise<Difference> {
  const { entries, find } = await readCatalog(container);
  const products = productIds?.flatMap((id) => find(id) ?? []) ?? entries;
  const wanted = new Map<string, number>();
  const priceSetIds: string[] = [];
  for (const { forOwner, singles } of products) {
    const prices = isInScope(forOwner, sale) ? salePrices(forOwner, sale.percent) : undefined;
    for (const { id, price_set_id } of singles[0]?.product.variants ?? []) {
      const amount = prices?.get(id);
      if (price_set_id) priceSetIds.push(price_set_id);
      if (price_set_id && amount && forOwner.price > 0) wanted.set(price_set_id, amount);
    }
  }
  const filters = { price_list_id: [sale.id], ...(productIds && { price_set_id: priceSetIds }) };
  const present = await container
    .resolve(Modules.PRICING)
    .listPrices(filters, { select: ["id", "amount", "price_set_id"] });
  const wrong = present.filter(
    ({ price_set_id = "", amount }) =>
      toCents(Number(amount)) !== toCents(wanted.get(price_set_id) ?? -1) ||
      !wanted.delete(price_set_id),
  );
  return {
    price_list_id: sale.id,
    missing: [...wanted].map(([price_set_id, amount]) => ({
      price_set_id,
      amount,
      currency_code: CURRENCY,
    })),
    wrongIds: wrong.map(({ id }) => id),
  };
}

async function differences(
  container: MedusaContainer,
  productIds?: string[],
): Promise<Difference[]> {
  const sales = (await listSales(container)).filter(({ standing }) => standing !== "ended");
  const all = await Promise.all(sales.map((sale) => differenceOf(container, sale, productIds)));
  return all.filter(({ missing, wrongIds }) => missing.length + wrongIds.length > 0);
}

/** Medusa answers no other request while it prepares a batch. */
const PRICES_AT_ONCE = 500;

/** Compares first, and can be repeated. Call it under the shop's lock, so that no order meets half of it. */
export async function setSalePrices(
  container: MedusaContainer,
  productIds?: string[],
): Promise<void> {
  const pricing = container.resolve(Modules.PRICING);
  const found = await differences(container, productIds);
  for (const { price_list_id, missing, wrongIds } of found) {
    if (wrongIds.length > 0) await pricing.removePrices(wrongIds);
    for (let at = 0; at < missing.length; at += PRICES_AT_ONCE) {
      const prices = missing.slice(at, at + PRICES_AT_ONCE);
      await pricing.addPriceListPrices([{ price_list_id, prices }]);
    }
  }
  if (found.length > 0) await announce(container, "catalog", productIds);
}

/** After a change that was made outside the lock. The job makes up for a failure. */
export async function catchUpSales(
  container: MedusaContainer,
  productIds?: string[],
): Promise<void> {
  try {
    if ((await differences(container, productIds)).length > 0)
      await withShopLock(() => setSalePrices(container, productIds));
  } catch (error) {
    logger.error("The prices of a sale are behind, and will be retried", asError(error));
  }
}
