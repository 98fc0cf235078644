import { z } from "zod";
import { feedReportSchema, googleCategoryChange } from "../feed/schemas.ts";
import {
  importedModelSchema,
  importRequest,
  modelChange,
  newModel,
} from "../gallery/owner-schemas.ts";
import { galleryEventSchema, galleryModelSchema, gallerySchema } from "../gallery/schemas.ts";
import { deleted, page, type Routes } from "../platform/route.ts";
import { categoryChange, newCategory, ownerCategorySchema } from "./category-schemas.ts";
import { newProduct, ownerProductSchema, productChange } from "./owner-schemas.ts";
import { pictureSource, storedPictureSchema } from "./picture-schemas.ts";
import { productListQuery } from "./schemas.ts";

const product = z.object({ product: ownerProductSchema });
const category = z.object({ category: ownerCategorySchema });
const model = z.object({ model: galleryModelSchema });

export const OWNER_CATALOGUE: Routes = {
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
  "DELETE /admin/shop/products/:id": { summary: "Archive a product", answer: deleted },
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
  "POST /admin/shop/categories/:id/google-category": {
    summary: "Set the Google category of a category's products",
    body: googleCategoryChange,
    answer: googleCategoryChange,
  },
  "DELETE /admin/shop/categories/:id": { summary: "Delete a category", answer: deleted },
  "GET /admin/shop/feed": {
    summary: "The merchant feed's statistics, and what Google would refuse",
    answer: z.object({ feed: feedReportSchema }),
  },
};

export const OWNER_GALLERY: Routes = {
  "GET /admin/shop/gallery": {
    summary: "List the featured models",
    answer: gallerySchema.extend({ models: z.array(galleryModelSchema).describe("Newest first") }),
  },
  "POST /admin/shop/gallery": { summary: "Add a model", body: newModel, answer: model },
  "POST /admin/shop/gallery/import": {
    summary: "Read a model from its platform, without adding it",
    body: importRequest,
    answer: importedModelSchema,
  },
  "POST /admin/shop/gallery/:id": { summary: "Change a model", body: modelChange, answer: model },
  "DELETE /admin/shop/gallery/:id": { summary: "Delete a model", answer: deleted },
  "GET /admin/shop/gallery/events": {
    summary: "Follow the gallery's version",
    answer: galleryEventSchema,
    events: true,
  },
};
