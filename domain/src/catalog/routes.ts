import { z } from "zod";
import { deleted, page, type Routes } from "../platform/route.ts";
import { categoryChange, newCategory, ownerCategorySchema } from "./category-schemas.ts";
import { colorChange, newColor, paletteColorSchema } from "./color-schemas.ts";
import {
  countsRequest,
  duplicateRequest,
  newProduct,
  ownerProductSchema,
  productChange,
} from "./owner-schemas.ts";
import { pictureSource, storedPictureSchema } from "./picture-schemas.ts";
import { categorySchema, productListQuery, productListSchema, productSchema } from "./schemas.ts";
import { sheetConfirmation, sheetPreviewSchema, sheetQuery } from "./sheet-schemas.ts";

const product = z.object({ product: ownerProductSchema });
const category = z.object({ category: ownerCategorySchema });

const color = z.object({ color: paletteColorSchema });

export const PICTURES = {
  "GET /media/:name": { summary: "A stored picture", answer: "image/*" },
} satisfies Routes;

export const CATALOGUE = {
  "GET /store/catalog/products": {
    summary:
      "List the products, starred first and then shuffled daily, or search them, titles first",
    query: productListQuery,
    answer: productListSchema,
  },
  "GET /store/catalog/products/:id": {
    summary: "One product, by its id or handle, or by one that it used to have",
    answer: z.object({
      product: productSchema,
      expected_dispatch: z.iso
        .date()
        .describe("Of one unit of its first size, in its default colour"),
      dispatch: z.object({
        from_shelf: z.iso.date(),
        printed: z.record(z.string(), z.iso.date()).describe("By each size's variant_id"),
      }),
    }),
  },
  "GET /store/catalog/categories": {
    summary: "List the categories",
    answer: z.object({ categories: z.array(categorySchema) }),
  },
  "GET /store/catalog/categories/:id": {
    summary: "One category, by its id or handle, or by an address that it used to have",
    answer: z.object({ category: categorySchema }),
  },
} satisfies Routes;

export const OWNER_CATALOGUE = {
  "GET /admin/shop/products": {
    summary: "List or search the products, drafts too",
    query: productListQuery.pick({ q: true, limit: true, offset: true }),
    answer: z.object({ products: z.array(ownerProductSchema), ...page }),
  },
  "POST /admin/shop/products": { summary: "Add a product", body: newProduct, answer: product },
  "GET /admin/shop/products/:id": { summary: "One product", answer: product },
  "POST /admin/shop/products/:id": {
    summary: "Change any part of a product. A list replaces the list",
    body: productChange,
    answer: product,
  },
  "POST /admin/shop/products/:id/counts": {
    summary: "Correct some of a product's counts, and nothing else",
    body: countsRequest,
    answer: product,
  },
  "POST /admin/shop/products/:id/duplicate": {
    summary: "Make a draft that is a copy of a product, with no stock",
    body: duplicateRequest,
    answer: product,
  },
  "DELETE /admin/shop/products/:id": { summary: "Archive a product", answer: deleted },
  "GET /admin/shop/missed-searches": {
    summary: "What shoppers searched for in the last 90 days, and would still not find",
    answer: z.object({ searches: z.array(z.object({ words: z.string(), count: z.int() })) }),
  },
  "GET /admin/shop/spreadsheet": {
    summary: "Every price and count, as CSV",
    query: sheetQuery,
    answer: "text/csv",
  },
  "POST /admin/shop/spreadsheet/preview": {
    summary: "What was changed in that file. It changes nothing",
    upload: true,
    answer: sheetPreviewSchema,
  },
  "POST /admin/shop/spreadsheet": {
    summary: "Make the changes of a preview",
    body: sheetConfirmation,
    answer: sheetPreviewSchema,
  },
  "GET /admin/shop/colors": {
    summary: "List the colours, retired ones too",
    answer: z.object({ colors: z.array(paletteColorSchema) }),
  },
  "POST /admin/shop/colors": { summary: "Add a colour", body: newColor, answer: color },
  "POST /admin/shop/colors/:id": {
    summary: "Rename or retire a colour, or change its swatch",
    body: colorChange,
    answer: color,
  },
  "POST /admin/shop/pictures": {
    summary: "Store a picture: uploaded, or copied from the web",
    upload: true,
    body: pictureSource,
    answer: z.object({ picture: storedPictureSchema }),
  },
  "GET /admin/shop/categories": {
    summary: "List the categories",
    answer: z.object({ categories: z.array(ownerCategorySchema) }),
  },
  "POST /admin/shop/categories": { summary: "Add a category", body: newCategory, answer: category },
  "POST /admin/shop/categories/:id": {
    summary: "Change a category",
    body: categoryChange,
    answer: category,
  },
  "POST /admin/shop/categories/:id/products/:product_id": {
    summary: "Put a product into a category",
    answer: product,
  },
  "DELETE /admin/shop/categories/:id/products/:product_id": {
    summary: "Take a product out of a category",
    answer: product,
  },
  "DELETE /admin/shop/categories/:id": { summary: "Delete a category", answer: deleted },
} satisfies Routes;
