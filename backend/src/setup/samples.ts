import { readFile } from "node:fs/promises";
import { PICTURES_FOLDER, SAMPLE_CATEGORIES, SAMPLE_PRODUCTS } from "@lbl/demo/catalog";
import { SAMPLE_LOCKERS } from "@lbl/demo/lockers";
import { toHandle } from "@lbl/domain/catalog/handle";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { saveProduct } from "../features/catalog/save-product";
import { storePicture } from "../features/picture/store-picture";
import { LOCKER_MODULE } from "../modules/locker";
import { SHOP_SETTINGS_MODULE } from "../modules/shop-settings";
import { announce } from "../runtime/announcements";
import { poolOf } from "../runtime/database";
import { planSampleBusiness } from "./sample-business/make-business";
import { firstOrMade } from "./store";

const SAMPLES_GROUP = "samples";

/** They show what reviews look like, and claim nothing. */
const SAMPLE_REVIEWS = [
  { name: "Sample", stars: 5, text: "A buyer's own words go here, once their order has arrived." },
  {
    name: "Sample",
    stars: 4,
    text: "A buyer may add a photo too.",
    reply: "Your reply shows like this.",
  },
];

/** Fills a demo shop once. A sample that the owner deletes stays deleted. */
export async function seedSamples(container: MedusaContainer): Promise<void> {
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  if ((await settings.readGroup(SAMPLES_GROUP, { seeded: false })).seeded) return;
  await planSampleBusiness(container);

  const lockers = container.resolve(LOCKER_MODULE);
  if ((await lockers.listSites()).length === 0) {
    await lockers.replaceSites(SAMPLE_LOCKERS);
  }

  const products = container.resolve(Modules.PRODUCT);
  const upload = async (file: string): Promise<string> =>
    storePicture(container, await readFile(new URL(file, PICTURES_FOLDER)));
  const categoryIds = new Map<string, string>();
  for (const { name, picture } of SAMPLE_CATEGORIES) {
    const handle = toHandle(name);
    const { id } = await firstOrMade(products.listProductCategories({ handle }), async () =>
      products.createProductCategories({
        name,
        handle,
        is_active: true,
        metadata: { image_url: await upload(picture) },
      }),
    );
    categoryIds.set(name, id);
  }

  const productIds: string[] = [];
  for (const { categories, pictures, ...sample } of SAMPLE_PRODUCTS) {
    const handle = sample.handle ?? toHandle(sample.title);
    const [halfMade] = await products.listProducts({ handle });
    const images = await Promise.all(
      pictures.map(async ({ file, color }) => ({ url: await upload(file), color })),
    );
    const category_ids = categories.flatMap((name) => categoryIds.get(name) ?? []);
    const change = { ...sample, handle, category_ids, images };
    productIds.push(await saveProduct(container, { id: halfMade?.id, change }));
  }

  const reviews = SAMPLE_REVIEWS.map((review, at) => ({
    ...review,
    id: `review_sample_${at}`,
    product_id: productIds[0],
    is_sample: true,
  }));
  await poolOf(container)("review").insert(reviews).onConflict("id").ignore();

  await settings.changeGroup(SAMPLES_GROUP, { seeded: true, product_ids: productIds });
  await announce(container, "catalog");
}
