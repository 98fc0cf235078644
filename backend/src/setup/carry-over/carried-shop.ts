import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { NewProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Website } from "@lbl/domain/content/website-schemas";
import type { GoogleCategory } from "@lbl/domain/feed/google-categories";
import type { SaveSettingsInput } from "../../features/platform/plan-settings";

/** A file beside the list, or a picture that is elsewhere on the web. */
export type Picture = { file: string } | { url: string };

/** What `lbl-shop carry-over` takes from a demo to a live shop, by way of a folder. */
export interface CarriedShop {
  settings: SaveSettingsInput;
  /** Other groups of stored settings, by name. */
  groups: Record<string, Record<string, unknown>>;
  /** Its pictures are the names of files beside the list. */
  website: Website;
  categories: { name: string; picture?: Picture; google_category?: GoogleCategory }[];
  products: {
    fields: Omit<NewProduct, "images" | "category_ids"> & { handle: string };
    old_id?: string;
    categories: string[];
    pictures: (Picture & { color?: string })[];
  }[];
}

export function writeCarriedShop(folder: string, carried: CarriedShop): Promise<void> {
  return writeFile(join(folder, "carried.json"), JSON.stringify(carried));
}

export async function readCarriedShop(folder: string): Promise<CarriedShop> {
  // `writeCarriedShop` wrote it, in the same command.
  return JSON.parse(await readFile(join(folder, "carried.json"), "utf8")) as CarriedShop;
}
