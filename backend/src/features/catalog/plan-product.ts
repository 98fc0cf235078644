import { freeHandle, toHandle } from "@lbl/domain/catalog/handle";
import type { ProductChange } from "@lbl/domain/catalog/owner-schemas";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { LinkDefinition, MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId, Modules, ProductStatus } from "@medusajs/framework/utils";
import { type ProductRecord, readProducts } from "../../medusa/product-records";
import { queryRows } from "../../medusa/query";
import { type ShopIds, readShopIds } from "../../medusa/shop-ids";
import { storedUrl } from "../../runtime/environment";
import type { ProductPlan } from "../../workflows/save-product";
import { productNotFound } from "./catalog";
import { readPalette } from "./palette";
import { planListing, planSizeFacts, withoutUndefined } from "./plan-listing";
import { wantedSizes } from "./plan-sizes";
import { VariantPlan } from "./plan-variants";
import {
  beginningMark,
  describeSave,
  findHalfMade,
  requestToSave,
  type SaveProductInput,
} from "./repeated-save";
import { sizesOf } from "./sizes";

/** Without these, Medusa's own cart routes refuse a product at the last step. */
export function shopLinks(product_id: string, ids: ShopIds): [LinkDefinition, LinkDefinition] {
  const { sales_channel_id, shipping_profile_id } = ids;
  const product = { [Modules.PRODUCT]: { product_id } };
  return [
    { ...product, [Modules.SALES_CHANNEL]: { sales_channel_id } },
    { ...product, [Modules.FULFILLMENT]: { shipping_profile_id } },
  ];
}

/** A product keeps its handle when it is renamed, so that shared links keep working. A fresh copy has none. */
async function chooseHandle(
  container: MedusaContainer,
  record: ProductRecord | undefined,
  { handle, title = "" }: ProductChange,
): Promise<string> {
  const isCopyRenamed =
    title && record && !record.published && /-copy(?:-\d+)?$/.test(record.handle);
  if (record && (handle ? handle === record.handle : !isCopyRenamed)) return record.handle;
  const rows = await queryRows<{ handle: string }>(container, {
    entity: "product",
    fields: ["handle"],
    filters: { handle: { $like: `${handle ?? toHandle(title)}%` } },
  });
  const taken = new Set(rows.map((row) => row.handle).filter((used) => used !== record?.handle));
  if (handle && taken.has(handle)) throw invalidField("handle", "Another product has this handle.");
  // A number alone may be the link of a product from the old site.
  if (/^\d+$/.test(toHandle(title))) taken.add(toHandle(title));
  return handle ?? freeHandle(title, taken);
}

async function checkCategories(container: MedusaContainer, id: string[] = []): Promise<void> {
  if (id.length === 0) return;
  const found = await container.resolve(Modules.PRODUCT).listProductCategories({ id });
  const missing = id.findIndex((wanted) => !found.some((category) => category.id === wanted));
  if (missing >= 0) throw invalidField(`category_ids.${missing}`, "This category does not exist.");
}

/** A star or a new description leaves the variants alone. */
const TOUCH_VARIANTS = ["price", "stock", "shelf", "bundles", "sizes", "colors"] as const;

export async function planProduct(
  container: MedusaContainer,
  input: SaveProductInput,
): Promise<ProductPlan> {
  const { change, old_id } = input;
  const request = requestToSave(input);
  const knownId = input.id ?? (await findHalfMade(container, request));
  const [record] = knownId ? await readProducts(container, [knownId]) : [];
  if (knownId && (!record || record.listing.archived)) throw productNotFound();
  await checkCategories(container, change.category_ids);

  const id = record?.id ?? generateEntityId(undefined, "prod");
  const title = change.title ?? record?.title ?? "";
  const images = change.images?.map(({ url }) => ({ url: storedUrl(url) }));
  const published = change.published ?? record?.published ?? true;
  const product = withoutUndefined({
    id,
    title,
    handle: await chooseHandle(container, record, change),
    description: change.description === null ? "" : change.description,
    status: published ? ProductStatus.PUBLISHED : ProductStatus.DRAFT,
    images,
    thumbnail: images && (images[0]?.url ?? ""),
    category_ids: change.category_ids && [...new Set(change.category_ids)],
  });

  const [ids, palette] = await Promise.all([readShopIds(container), readPalette(container)]);
  const listing = planListing(change, record?.listing, palette);
  const variants = new VariantPlan({
    product: { id, title, colors: listing.colors },
    ...{ record, palette, locationId: ids.location_id },
  });
  const isTouched = TOUCH_VARIANTS.some((field) => change[field] !== undefined);
  if (isTouched) variants.replaceSizes(wantedSizes(record ? sizesOf(record) : [], change));
  return {
    ...variants,
    id,
    finish: {
      adjustments: variants.adjustments,
      request,
      outcome: { id, summary: describeSave(title, input) },
    },
    listing: {
      ...(isTouched && planSizeFacts(variants.sizes)),
      ...listing,
      ...(old_id && { old_id }),
      product_id: id,
    },
    newProducts: record ? [] : [{ ...product, metadata: beginningMark(request) }],
    changedProducts: record ? [product] : [],
    links: [...variants.links, ...(input.id ? [] : shopLinks(id, ids))],
  };
}
