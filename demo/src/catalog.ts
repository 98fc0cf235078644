import type { NewProduct } from "@lbl/domain/api/owner-product";

export interface SampleCategory {
  name: string;
  /** A file in `demo/pictures`. */
  picture: string;
}

export interface SampleProduct extends Omit<NewProduct, "images" | "category_ids"> {
  /** Names of sample categories. */
  categories: string[];
  /** Files in `demo/pictures`, the main one first. */
  pictures: string[];
}

export const PICTURES_FOLDER = new URL("../pictures/", import.meta.url);

export const SAMPLE_CATEGORIES: SampleCategory[] = [];

export const SAMPLE_PRODUCTS: SampleProduct[] = [];
