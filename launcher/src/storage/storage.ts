import { join } from "node:path";
import type { Settings } from "../settings.ts";
import { folderStorage } from "./folder.ts";

/** Where the shop keeps pictures and uploads. A key, such as `public/a.webp`, is the same in each. */
export interface Storage {
  /** As it reads in a sentence. */
  title: string;
  list(): Promise<{ key: string; bytes: number }[]>;
  /** Does nothing if the file has been deleted since it was listed. */
  get(key: string, toFile: string): Promise<void>;
  put(key: string, fromFile: string): Promise<void>;
  remove(key: string): Promise<void>;
}

export async function openStorage(settings: Settings): Promise<Storage> {
  if (!settings.S3_BUCKET) return folderStorage(join(settings.DATA_DIR, "uploads"));
  return (await import("./bucket.ts")).bucketStorage(settings);
}
