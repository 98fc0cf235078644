import { isDeepStrictEqual } from "node:util";
import type { Category } from "@lbl/domain/api/catalog";
import { localDate } from "@lbl/domain/calendar";
import { Shelf } from "@lbl/domain/shelf";
import type { MedusaContainer } from "@medusajs/framework/types";
import { onChange } from "../runtime/announcements";
import { type CatalogEntry, toCatalogEntry } from "./catalog-entry";
import { readCategories } from "./categories";
import { readPrices } from "./offers";
import { readProducts, readProductStamps } from "./product-records";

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

const shelf = new Shelf<CatalogEntry>();
const knownStamps = new Map<string, string | undefined>();
let categories: Category[] = [];
let catalog: Catalog | undefined;

/** What has been announced since the last refresh began. */
let stale: Set<string> | "all" = "all";
let refreshing = Promise.resolve();

onChange("catalog", (id) => {
  stale = id === undefined || stale === "all" ? "all" : stale.add(id);
});

/** Reads again the products whose stamp has changed: among `ids`, or among all. */
async function refresh(container: MedusaContainer, ids?: string[]): Promise<void> {
  const [stamps, current] = await Promise.all([
    readProductStamps(container, ids),
    ids ? categories : readCategories(container),
  ]);
  const sameCategories = isDeepStrictEqual(current, categories);
  const changed = [...stamps.keys()].filter(
    (id) => !sameCategories || knownStamps.get(id) !== stamps.get(id),
  );
  const gone = (ids ?? [...knownStamps.keys()]).filter((id) => !stamps.has(id));
  if (sameCategories && changed.length + gone.length === 0) return;

  const records = await readProducts(container, changed);
  const priceSets = records.flatMap(({ variants }) =>
    variants.map((variant) => variant.price_set_id),
  );
  const prices = await readPrices(container, priceSets);
  categories = current;
  for (const id of gone) {
    knownStamps.delete(id);
    shelf.remove(id);
  }
  for (const record of records) {
    const entry = toCatalogEntry(record, prices, categories);
    knownStamps.set(record.id, stamps.get(record.id));
    if (entry) shelf.put(entry);
    else shelf.remove(record.id);
  }
  catalog = undefined;
}

async function catchUp(container: MedusaContainer): Promise<void> {
  const pending = stale;
  if (pending !== "all" && pending.size === 0) return;
  stale = new Set();
  try {
    await refresh(container, pending === "all" ? undefined : [...pending]);
  } catch (error) {
    stale = "all";
    throw error;
  }
}

function prepare(day: string): Catalog {
  return {
    day,
    categories,
    entries: shelf.inOrder(day),
    search: (query) => shelf.search(query, day),
    find: (idOrHandle) => shelf.find(idOrHandle),
  };
}

export async function readCatalog(container: MedusaContainer): Promise<Catalog> {
  const next = (): Promise<void> => catchUp(container);
  await (refreshing = refreshing.then(next, next));
  const day = localDate(new Date());
  if (catalog?.day !== day) catalog = prepare(day);
  return catalog;
}
