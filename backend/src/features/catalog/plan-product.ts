import { freeHandle, toHandle } from "@lbl/domain/catalog/handle";
import type { ProductChange } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { LinkDefinition, MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId, Modules, ProductStatus } from "@medusajs/framework/utils";
import { type ProductRecord, readProducts } from "../../medusa/product-records";
import { queryRows } from "../../medusa/query";
import { type ShopIds, readShopIds } from "../../medusa/shop-ids";
import { storedUrl } from "../../runtime/environment";
import type { ProductPlan } from "../../workflows/save-product";
import { productNotFound } from "./catalog";
import { VariantPlan } from "./plan-variants";
import {
  beginningMark,
  describeSave,
  findHalfMade,
  requestToSave,
  type SaveProductInput,
} from "./repeated-save";

/** Without these, Medusa's own cart routes refuse a product at the last step. */
export function shopLinks(product_id: string, ids: ShopIds): [LinkDefinition, LinkDefinition] {
  const { sales_channel_id, shipping_profile_id } = ids;
  const product = { [Modules.PRODUCT]: { product_id } };
  return [
    { ...product, [Modules.SALES_CHANNEL]: { sales_channel_id } },
    { ...product, [Modules.FULFILLMENT]: { shipping_profile_id } },
  ];
}

/** A product keeps its handle when it is renamed, so that shared links keep working. */
async function chooseHandle(
  container: MedusaContainer,
  record: ProductRecord | undefined,
  { handle, title = "" }: ProductChange,
): Promise<string> {
  if (record && (handle ?? record.handle) === record.handle) return record.handle;
  const rows = await queryRows<{ handle: string }>(container, {
    entity: "product",
    fields: ["handle"],
    filters: { handle: { $like: `${handle ?? toHandle(title)}%` } },
  });
  const taken = new Set(rows.map((row) => row.handle));
  if (handle && taken.has(handle)) throw invalidField("handle", "Another product has this handle.");
  return handle ?? freeHandle(title, taken);
}

async function checkCategories(container: MedusaContainer, id: string[] = []): Promise<void> {
  if (id.length === 0) return;
  const found = await container.resolve(Modules.PRODUCT).listProductCategories({ id });
  const missing = id.findIndex((wanted) => !found.some((category) => category.id === wanted));
  if (missing >= 0) throw invalidField(`category_ids.${missing}`, "This category does not exist.");
}

function chooseDefaultColor(
  colors: Color[],
  asked?: Color | null,
  current?: Color | null,
): Color | null {
  if (asked && !colors.includes(asked)) {
    throw invalidField("default_color", "The default colour must be one of the product's colours.");
  }
  return asked ?? (current && colors.includes(current) ? current : (colors[0] ?? null));
}

function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  // The same object, less the keys that would overwrite a value with nothing.
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}

export async function planProduct(
  container: MedusaContainer,
  input: SaveProductInput,
): Promise<ProductPlan> {
  const { change } = input;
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

  const { starred, features, dimensions, weight, materials, lead_days } = change;
  const { print_minutes, model_url } = change;
  const colors = change.colors ?? record?.listing.colors ?? [];
  const listing = {
    ...withoutUndefined({ starred, features, dimensions, weight, materials, lead_days }),
    ...withoutUndefined({ print_minutes, model_url }),
    product_id: id,
    colors,
    default_color: chooseDefaultColor(colors, change.default_color, record?.listing.default_color),
  };

  const ids = await readShopIds(container);
  const variants = new VariantPlan({ id, title }, record, change, ids.location_id);
  return {
    ...variants,
    id,
    finish: {
      adjustments: variants.adjustments,
      request,
      outcome: { id, summary: describeSave(title, input) },
    },
    listing,
    newProducts: record ? [] : [{ ...product, metadata: beginningMark(request) }],
    changedProducts: record ? [product] : [],
    links: [...variants.links, ...(input.id ? [] : shopLinks(id, ids))],
  };
}
