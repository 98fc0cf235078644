import { createHash } from "node:crypto";
import { dailyShuffle } from "@lbl/domain/catalog/daily-shuffle";
import type { Gallery, GalleryModel, GalleryQuery } from "@lbl/domain/gallery/schemas";
import { localDate } from "@lbl/domain/values/calendar";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { publicUrl } from "../../runtime/environment";
import { remembered } from "../../runtime/remembered";

const MODELS = `
  select id, title, designer, image_url, link, platform, likes, downloads, starred, licence
  from gallery_model where deleted_at is null order by id desc`;

/** Every model, newest first. */
export const readGallery = remembered("gallery", async (container): Promise<Gallery> => {
  const rows = await selectRows<GalleryModel>(container, MODELS);
  return {
    models: rows.map((row) => ({ ...row, image_url: row.image_url && publicUrl(row.image_url) })),
    version: createHash("sha256").update(JSON.stringify(rows)).digest("base64url").slice(0, 16),
  };
});

export async function listGallery(
  container: MedusaContainer,
  { platform }: GalleryQuery,
): Promise<Gallery> {
  const { models, version } = await readGallery(container);
  const shown = models.filter((model) => !platform || model.platform === platform);
  return { models: dailyShuffle(shown, localDate(new Date())), version };
}

export async function findGalleryModel(
  container: MedusaContainer,
  id: string,
): Promise<GalleryModel> {
  const model = (await readGallery(container)).models.find((known) => known.id === id);
  if (!model) throw new ShopError("not_found", "This model is no longer in the gallery.");
  return model;
}
