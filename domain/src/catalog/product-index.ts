import { dailyShuffle } from "./daily-shuffle.ts";
import { SearchIndex } from "./search-index.ts";
import type { Searchable } from "./vocabulary.ts";

export interface Indexed extends Searchable {
  id: string;
  handle: string;
  starred: boolean;
}

/** Products ready to be listed, searched and found. A sale or an edit touches only its own. */
export class ProductIndex<Entry extends Indexed> {
  readonly #byId = new Map<string, Entry>();
  readonly #byHandle = new Map<string, Entry>();
  readonly #index = new SearchIndex<Entry>();
  #order: { day: string; entries: Entry[] } | undefined;

  /** Adds an entry, or replaces the one with its id. */
  put(entry: Entry): void {
    const old = this.#byId.get(entry.id);
    const order = this.#order;
    this.remove(entry.id);
    this.#byId.set(entry.id, entry);
    this.#byHandle.set(entry.handle, entry);
    this.#index.add(entry);
    // Its place depends only on its id and star. The list is copied, as a reader may hold it.
    const keepsPlace = order && old?.starred === entry.starred;
    this.#order = keepsPlace
      ? { day: order.day, entries: order.entries.with(order.entries.indexOf(old), entry) }
      : undefined;
  }

  remove(id: string): void {
    const entry = this.#byId.get(id);
    if (!entry) return;
    this.#byId.delete(id);
    // Two products that swap handles are put one after the other.
    if (this.#byHandle.get(entry.handle) === entry) this.#byHandle.delete(entry.handle);
    this.#index.remove(entry);
    this.#order = undefined;
  }

  find(idOrHandle: string): Entry | undefined {
    return this.#byId.get(idOrHandle) ?? this.#byHandle.get(idOrHandle.toLowerCase());
  }

  /** Starred first, and otherwise in the day's order. */
  inOrder(day: string): Entry[] {
    if (this.#order?.day !== day) {
      this.#order = { day, entries: dailyShuffle(this.#byId.values(), day) };
    }
    return this.#order.entries;
  }

  search(query: string, day: string): Entry[] {
    return this.#index.search(query, this.inOrder(day));
  }
}
