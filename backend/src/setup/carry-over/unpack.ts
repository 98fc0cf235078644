import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withPictures } from "@lbl/domain/content/website-schemas";
import type { ExecArgs, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { addCategory, setGoogleCategory } from "../../features/catalog/change-categories";
import { saveProduct } from "../../features/catalog/save-product";
import { changeWebsite } from "../../features/content/website";
import { addPicture } from "../../features/picture/add-picture";
import { storePicture } from "../../features/picture/store-picture";
import { saveSettings } from "../../features/platform/save-settings";
import { readCategories } from "../../medusa/categories";
import { readProducts } from "../../medusa/product-records";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { withLongLock } from "../../runtime/long-lock";
import { setUpShipping } from "../shipping";
import { setUpStore } from "../store";
import { type CarriedShop, type Picture, readCarriedShop } from "./carried-shop";

type PictureStore = (picture: Picture) => Promise<string>;

/** Gives each category's id by its name. One that the live shop has already is used as it is. */
async function addCategories(
  container: MedusaContainer,
  { categories }: CarriedShop,
  store: PictureStore,
): Promise<Map<string, string>> {
  const known = await readCategories(container);
  const ids = new Map<string, string>();
  for (const { name, picture, google_category } of categories) {
    const id =
      ids.get(name) ??
      known.find((category) => category.name.toLowerCase() === name.toLowerCase())?.id ??
      (await addCategory(container, { name, image_url: picture && (await store(picture)) }));
    if (google_category) await setGoogleCategory(container, id, { google_category });
    ids.set(name, id);
  }
  return ids;
}

/** False if the live shop has it already. One that a crash left without a price is finished. */
async function addProduct(
  container: MedusaContainer,
  { fields, old_id, categories, pictures }: CarriedShop["products"][0],
  categoryIds: Map<string, string>,
  store: PictureStore,
): Promise<boolean> {
  const [found] = await container.resolve(Modules.PRODUCT).listProducts({ handle: fields.handle });
  const [record] = found ? await readProducts(container, [found.id]) : [];
  if (record?.variants[0]?.price_set_id) return false;
  const images = await Promise.all(
    pictures.map(async (picture) => ({ url: await store(picture), color: picture.color })),
  );
  const category_ids = categories.flatMap((name) => categoryIds.get(name) ?? []);
  await saveProduct(container, {
    id: found?.id,
    old_id,
    change: { ...fields, images, category_ids },
  });
  return true;
}

function report({ settings, products, categories }: CarriedShop, added: number): string {
  const lacking = [
    ...(settings.bank_account ? [] : ["bank details"]),
    ...(settings.email && settings.phone ? [] : ["contact details"]),
  ];
  const there = products.length - added;
  return [
    "Carried over your settings.",
    `  Products:    ${added}${there > 0 ? `, and ${there} there already` : ""}`,
    `  Categories:  ${categories.length}`,
    "The samples and the practice orders stayed behind.",
    ...lacking.map((what) => `The demo had no ${what} of yours: enter them in Shop settings.`),
  ].join("\n");
}

/** Run in the live shop, through `medusa exec`. It can be repeated. */
export default async function unpack({ container, args: [folder = ""] }: ExecArgs): Promise<void> {
  const carried = await readCarriedShop(folder);
  const store: PictureStore = async (picture) => {
    if ("url" in picture) return picture.url;
    const bytes = await readFile(join(folder, picture.file));
    // What the shop's own form took is finished already, and would only lose by a second encoding.
    return (picture.file.endsWith(".webp") ? storePicture : addPicture)(container, bytes);
  };

  await withLongLock("start", async () => {
    await setUpStore(container);
    await setUpShipping(container);
  });
  for (const [group, values] of Object.entries(carried.groups)) {
    await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(group, values);
  }
  await announce(container, "settings");
  // After the palette, whose colours they may name.
  await saveSettings(container, carried.settings);
  await changeWebsite(container, await withPictures(carried.website, (file) => store({ file })));

  const categoryIds = await addCategories(container, carried, store);
  let added = 0;
  for (const product of carried.products) {
    if (await addProduct(container, product, categoryIds, store)) added++;
  }
  await writeFile(join(folder, "report.txt"), report(carried, added));
}
