import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PICTURES_FOLDER, SAMPLE_CATEGORIES } from "@lbl/demo/catalog";
import { SAMPLE_SETTINGS } from "@lbl/demo/settings";
import { copyOf } from "@lbl/domain/catalog/copying";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { ownPictureName } from "@lbl/domain/catalog/picture-path";
import { withPictures } from "@lbl/domain/content/website-schemas";
import type { ExecArgs, MedusaContainer } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { readCatalog } from "../../features/catalog/catalog-view";
import { offersOf } from "../../features/catalog/offers";
import { PALETTE_GROUP } from "../../features/catalog/palette";
import { readWebsite } from "../../features/content/website";
import { readFeedSource } from "../../features/feed/merchant-feed";
import { ESTIMATOR_GROUP } from "../../features/mesh/estimator";
import { WORDING_GROUP } from "../../features/messages/whatsapp/set-up";
import { readOwnerSettings } from "../../features/platform/owner-settings";
import { readStoredFile } from "../../features/platform/stored-files";
import { readProducts } from "../../medusa/product-records";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { type CarriedShop, type Picture, writeCarriedShop } from "./carried-shop";

/** Groups of stored settings that hold the owner's own choices, beside the shop's. */
const OWNERS_GROUPS = [WORDING_GROUP, ESTIMATOR_GROUP, PALETTE_GROUP];

/** The settings form saves the samples that it shows, so they are told apart by their values. */
async function ownSettings(container: MedusaContainer): Promise<CarriedShop["settings"]> {
  const settings = await readOwnerSettings(container);
  const samples = new Map<string, unknown>(Object.entries(SAMPLE_SETTINGS));
  const [account, sample] = [settings.bank_account, SAMPLE_SETTINGS.bank_account];
  // Half a real account would send buyers' money nowhere.
  const isPartlySample = (["bank", "account_number", "branch_code"] as const).some(
    (field) => account?.[field] === sample?.[field],
  );
  if (isPartlySample) samples.set("bank_account", account);
  return Object.fromEntries(
    Object.entries(settings).filter(
      ([name, value]) => !isDeepStrictEqual(value, samples.get(name)),
    ),
  );
}

/** Stock is as it was before practice orders reserved any. */
async function fieldsOf(
  container: MedusaContainer,
  product: OwnerProduct,
): Promise<CarriedShop["products"][0]["fields"]> {
  const counts = (await readProducts(container, [product.id]))
    .flatMap(offersOf)
    .flatMap((offer) => {
      const { variant, size, ownStock, unit_count } = offer;
      const parts = unit_count === null ? (size.shelf ?? [size.pool]) : [ownStock];
      return parts.flatMap((part) =>
        part ? { color: null, ...part, variant_id: variant.id } : [],
      );
    });
  const levels = await container
    .resolve(Modules.INVENTORY)
    .listInventoryLevels({ inventory_item_id: counts.map((count) => count.inventory_item_id) });
  const { images, category_ids, ...fields } = copyOf(product, (variant_id, color) => {
    const count = counts.find((one) => one.variant_id === variant_id && one.color === color);
    const level = levels.find((one) => one.inventory_item_id === count?.inventory_item_id);
    return Number(level?.stocked_quantity ?? 0);
  });
  return { ...fields, handle: product.handle };
}

/** Gives the function that puts one picture in the folder, unless it is a sample category's. */
async function picturePacker(
  container: MedusaContainer,
  folder: string,
): Promise<(url: string | null) => Promise<Picture[]>> {
  const samples = await Promise.all(
    SAMPLE_CATEGORIES.map(({ picture }) => readFile(new URL(picture, PICTURES_FOLDER))),
  );
  return async (url) => {
    if (!url) return [];
    // Whatever the origin: the demo may have run at any address.
    const file = ownPictureName(URL.parse(url)?.pathname ?? url, "");
    const bytes = file && (await readStoredFile(container, file));
    if (!bytes) {
      if (!file || url.startsWith("https:")) return [{ url }];
      throw new MedusaError(
        MedusaError.Types.NOT_FOUND,
        `The demo's folder has no picture ${file}.`,
      );
    }
    if (samples.some((sample) => sample.equals(bytes))) return [];
    await writeFile(join(folder, file), bytes);
    return [{ file }];
  };
}

/** Run in the demo, through `medusa exec`. A sample stays behind even if it has been edited. */
export default async function pack({ container, args: [folder = ""] }: ExecArgs): Promise<void> {
  const stored = container.resolve(SHOP_SETTINGS_MODULE);
  const samples = await stored.readGroup<{ product_ids: string[] }>("samples", { product_ids: [] });
  const catalog = await readCatalog(container);
  const packPicture = await picturePacker(container, folder);
  const carried: CarriedShop = {
    settings: await ownSettings(container),
    groups: {},
    website: await withPictures(await readWebsite(container), async (url) => {
      const file = basename(url);
      await writeFile(join(folder, file), (await readStoredFile(container, file)) ?? "");
      return file;
    }),
    categories: [],
    products: [],
  };

  for (const group of OWNERS_GROUPS) carried.groups[group] = await stored.readGroup(group, {});
  // Real money needs the owner's word again.
  delete carried.groups[ESTIMATOR_GROUP]?.instant_orders;
  for (const { id, forOwner } of catalog.entries) {
    if (samples.product_ids.includes(id)) continue;
    const pictures = forOwner.images.map(async ({ url, color }) =>
      (await packPicture(url)).map((picture) => ({ ...picture, color })),
    );
    carried.products.push({
      fields: await fieldsOf(container, forOwner),
      old_id: forOwner.old_id,
      categories: forOwner.categories.map(({ name }) => name),
      pictures: (await Promise.all(pictures)).flat(),
    });
  }
  const { googleCategories } = await readFeedSource(container);
  for (const { id, name, image_url } of catalog.categories) {
    const isSample = SAMPLE_CATEGORIES.some((sample) => sample.name === name);
    if (isSample && !carried.products.some(({ categories }) => categories.includes(name))) continue;
    const [picture] = await packPicture(image_url);
    carried.categories.push({ name, picture, google_category: googleCategories.get(id) });
  }
  await writeCarriedShop(folder, carried);
}
