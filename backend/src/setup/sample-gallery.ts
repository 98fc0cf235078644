import { readFile } from "node:fs/promises";
import { PICTURES_FOLDER } from "@lbl/demo/catalog";
import { SAMPLE_MODELS } from "@lbl/demo/gallery";
import type { MedusaContainer } from "@medusajs/framework/types";
import { addModel } from "../features/gallery/change-models";
import { storePicture } from "../features/picture/store-picture";
import { GALLERY_MODULE } from "../modules/gallery";
import { SHOP_SETTINGS_MODULE } from "../modules/shop-settings";

const GROUP = "sample_gallery";

/** Fills a demo shop's gallery once. A sample that the owner deletes stays deleted. */
export async function seedSampleGallery(container: MedusaContainer): Promise<void> {
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  if ((await settings.readGroup(GROUP, { seeded: false })).seeded) return;

  const present = await container.resolve(GALLERY_MODULE).listGalleryModels();
  for (const { picture, ...model } of SAMPLE_MODELS) {
    if (present.some(({ link }) => link === model.link)) continue;
    const bytes = await readFile(new URL(picture, PICTURES_FOLDER));
    await addModel(container, { ...model, image_url: await storePicture(container, bytes) });
  }
  await settings.changeGroup(GROUP, { seeded: true });
}
