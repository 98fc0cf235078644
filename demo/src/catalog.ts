import { CARS } from "./products/cars.ts";
import { FIGURINES } from "./products/figurines.ts";
import { RACING } from "./products/racing.ts";
import { SPACE } from "./products/space.ts";
import { STANDS } from "./products/stands.ts";
import type { SampleProduct } from "./sample-product.ts";

export type { SampleProduct };

export interface SampleCategory {
  name: string;
  /** A file in `demo/pictures`. */
  picture: string;
}

export const PICTURES_FOLDER = new URL("../pictures/", import.meta.url);

export const SAMPLE_CATEGORIES: SampleCategory[] = [
  { name: "F1 Collection", picture: "open-wheel-racer-colours.webp" },
  { name: "Car Sculptures", picture: "wedge-supercar-colours.webp" },
  { name: "Star Wars", picture: "retro-rocket-colours.webp" },
  { name: "Figurine Collection", picture: "faceted-fox-colours.webp" },
  { name: "Phone Stand", picture: "wave-phone-stand-colours.webp" },
];

export const SAMPLE_PRODUCTS: SampleProduct[] = [
  ...RACING,
  ...CARS,
  ...SPACE,
  ...FIGURINES,
  ...STANDS,
];
