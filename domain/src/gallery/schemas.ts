import { z } from "zod";
import { line } from "../values/fields.ts";
import { PLATFORMS } from "./platforms.ts";

export const platform = z.enum(PLATFORMS, "Choose Thingiverse or Printables.");

export const galleryModelSchema = z.object({
  id: z.string(),
  title: z.string(),
  designer: z.string(),
  image_url: z.string(),
  link: z.string().describe("The model's page on its platform"),
  platform,
  likes: z.int(),
  downloads: z.int(),
  starred: z.boolean(),
  licence: z.string().nullable().describe("As the platform names it"),
});

export const galleryQuery = z.object({
  platform: line(40).toLowerCase().pipe(platform).optional(),
});

export const gallerySchema = z.object({
  models: z.array(galleryModelSchema).describe("Starred first, each group shuffled once a day"),
  version: z.string().describe("Changes whenever the gallery does"),
});

export const galleryEventSchema = gallerySchema.pick({ version: true });

export type GalleryModel = z.infer<typeof galleryModelSchema>;
export type GalleryQuery = z.infer<typeof galleryQuery>;
export type Gallery = z.infer<typeof gallerySchema>;
export type GalleryEvent = z.infer<typeof galleryEventSchema>;
