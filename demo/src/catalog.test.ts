import { readdirSync } from "node:fs";
import { bundleDiscount } from "@lbl/domain/catalog/bundle";
import { newProduct } from "@lbl/domain/catalog/owner-schemas";
import { expect, test } from "vitest";
import { PICTURES_FOLDER, SAMPLE_CATEGORIES, SAMPLE_PRODUCTS } from "./catalog.ts";

test.each(SAMPLE_PRODUCTS)("$title is a product that the owner could have entered", (product) => {
  expect(newProduct.safeParse(product).error).toBeUndefined();
  expect(SAMPLE_CATEGORIES.map(({ name }) => name)).toContain(product.categories[0]);
  for (const bundle of product.bundles ?? []) {
    expect(bundleDiscount(bundle, product.price)).toBeGreaterThan(0);
  }
});

test("the folder holds exactly the pictures that the catalogue names", () => {
  const named = new Set([
    ...SAMPLE_PRODUCTS.flatMap(({ pictures }) => pictures.map(({ file }) => file)),
    ...SAMPLE_CATEGORIES.map(({ picture }) => picture),
  ]);
  expect(new Set(readdirSync(PICTURES_FOLDER))).toEqual(named);
});
