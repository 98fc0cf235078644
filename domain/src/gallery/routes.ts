import { z } from "zod";
import { deleted, type Routes } from "../platform/route.ts";
import { importedModelSchema, importRequest, modelChange, newModel } from "./owner-schemas.ts";
import { galleryEventSchema, galleryModelSchema, galleryQuery, gallerySchema } from "./schemas.ts";

const model = z.object({ model: galleryModelSchema });

export const GALLERY = {
  "GET /store/gallery": {
    summary: "List the featured models",
    query: galleryQuery,
    answer: gallerySchema,
  },
  "GET /store/gallery/events": {
    summary: "Follow the gallery's version, at once and on each change",
    answer: galleryEventSchema,
    events: true,
  },
} satisfies Routes;

export const OWNER_GALLERY = {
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
} satisfies Routes;
