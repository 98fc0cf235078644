import { PLATFORMS } from "@lbl/domain/gallery/platforms";
import { model } from "@medusajs/framework/utils";

/** Somebody else's design, which the shop shows and offers to print. */
export const GalleryModel = model.define("gallery_model", {
  id: model.id({ prefix: "model" }).primaryKey(),
  /** `modelKey` of the link, so that one model is not added twice. */
  key: model.text().unique(),
  title: model.text(),
  designer: model.text(),
  /** A path in the shop's own storage. */
  image_url: model.text(),
  link: model.text(),
  platform: model.enum([...PLATFORMS]),
  likes: model.number().default(0),
  downloads: model.number().default(0),
  starred: model.boolean().default(false),
  licence: model.text().nullable(),
  /** When the platform last answered about it. */
  checked_at: model.dateTime().nullable(),
});
