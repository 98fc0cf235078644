import { isDeepStrictEqual } from "node:util";
import { ProductIndex } from "@lbl/domain/catalog/product-index";
import type { Category } from "@lbl/domain/catalog/schemas";
import { localDate } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCategories } from "../../medusa/categories";
import {
  readProductStamps,
  readStampedProducts,
  type StampedProduct,
} from "../../medusa/product-records";
import { announce } from "../../runtime/announcements";
import { followChanges } from "../../runtime/follow-changes";
import { type CatalogEntry, toCatalogEntry } from "./catalog-entry";
import { noteFormerAddresses } from "./former-addresses";
import { type PriceBook, readPrices } from "./offers";
import { type ListPeriods, readPriceClock } from "./price-clock";

/**
 * The catalogue, prepared in memory for listing, search, detail and feeds. An announced product is
 * read again before the next answer. Checkout never trusts this view.
 */
export interface Catalog {
  day: string;
  categories: Category[];
  /** Drafts too, starred first and otherwise in the day's order. */
  entries: CatalogEntry[];
  search: (query: string) => CatalogEntry[];
  find: (idOrHandle: string) => CatalogEntry | undefined;
}

interface Known extends Pick<StampedProduct, "stamp" | "price_stamp"> {
  prices: PriceBook;
}

const index = new ProductIndex<CatalogEntry>();
const known = new Map<string, Known>();
let categories: Category[] = [];
let catalog: Catalog | undefined;
let periods: ListPeriods = new Map();
let nextLook = Infinity;

const priceSetsOf = ({ variants }: StampedProduct): (string | null)[] =>
  variants.map((variant) => variant.price_set_id);

/** A sale changes only stock, and so costs one statement: prices are kept until their stamp changes. */
async function reread(
  container: MedusaContainer,
  ids: string[],
  within: Category[],
): Promise<void> {
  const records = await readStampedProducts(container, ids);
  const keptPrices = ({ id, price_stamp }: StampedProduct): Known["prices"] | undefined =>
    known.get(id)?.price_stamp === price_stamp ? known.get(id)?.prices : undefined;
  const repriced = records.filter((record) => !keptPrices(record));
  const newPrices = await readPrices(container, repriced.flatMap(priceSetsOf));
  await noteFormerAddresses(container, "products", records, (id) => index.find(id));
  await noteFormerAddresses(container, "category", within, (id) =>
    categories.find((one) => one.id === id),
  );

  const gone = new Set(ids);
  for (const record of records) {
    const { id, stamp, price_stamp } = record;
    const prices = keptPrices(record) ?? newPrices;
    const entry = toCatalogEntry(record, prices, within, periods);
    gone.delete(id);
    known.set(id, { stamp, price_stamp, prices });
    if (entry) index.put(entry);
    else index.remove(id);
  }
  for (const id of gone) {
    known.delete(id);
    index.remove(id);
  }
  categories = within;
  catalog = undefined;
}

async function rereadChanged(container: MedusaContainer): Promise<void> {
  ({ periods, nextLook } = await readPriceClock(container));
  const [stamps, current] = await Promise.all([
    readProductStamps(container),
    readCategories(container),
  ]);
  const sameCategories = isDeepStrictEqual(current, categories);
  const changed = [...new Set([...stamps.keys(), ...known.keys()])].filter(
    (id) => !sameCategories || known.get(id)?.stamp !== stamps.get(id),
  );
  if (!sameCategories || changed.length > 0) await reread(container, changed, current);
}

const catchUp = followChanges("catalog", (container, ids) =>
  ids ? reread(container, ids, categories) : rereadChanged(container),
);

function prepare(day: string): Catalog {
  return {
    day,
    categories,
    entries: index.inOrder(day),
    search: (query) => index.search(query, day),
    find: (idOrHandle) => index.find(idOrHandle),
  };
}

export async function readCatalog(container: MedusaContainer): Promise<Catalog> {
  if (Date.now() >= nextLook) {
    nextLook = Infinity;
    void announce(container, "catalog");
  }
  await catchUp(container);
  const day = localDate(new Date());
  if (catalog?.day !== day) catalog = prepare(day);
  return catalog;
}
