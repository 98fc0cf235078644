import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { NewProduct } from "@lbl/domain/catalog/owner-schemas";
import type { GoogleCategory } from "@lbl/domain/feed/google-categories";
import type { SaveSettingsInput } from "../../features/platform/plan-settings";

/** A file beside the parcel's list, or a picture that is elsewhere on the web. */
export type Picture = { file: string } | { url: string };

/** What `lbl-shop carry-over` takes from a demo to a live shop, by way of a folder. */
export interface Parcel {
  settings: SaveSettingsInput;
  /** Other groups of stored settings, by name. */
  groups: Record<string, Record<string, unknown>>;
  categories: { name: string; picture?: Picture; google_category?: GoogleCategory }[];
  products: {
    fields: Omit<NewProduct, "images" | "category_ids"> & { handle: string };
    categories: string[];
    pictures: Picture[];
  }[];
}

export function writeParcel(folder: string, parcel: Parcel): Promise<void> {
  return writeFile(join(folder, "parcel.json"), JSON.stringify(parcel));
}

export async function readParcel(folder: string): Promise<Parcel> {
  // `writeParcel` wrote it, in the same command.
  return JSON.parse(await readFile(join(folder, "parcel.json"), "utf8")) as Parcel;
}
