import type { CategoryChange, NewCategory } from "@lbl/domain/catalog/category-schemas";
import { freeHandle } from "@lbl/domain/catalog/handle";
import type { GoogleCategoryChange } from "@lbl/domain/feed/schemas";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId, Modules } from "@medusajs/framework/utils";
import {
  batchLinkProductsToCategoryWorkflow,
  deleteProductCategoriesWorkflow,
  updateProductCategoriesWorkflow,
} from "@medusajs/medusa/core-flows";
import { writeOnce } from "../../medusa/write-once";
import { announce } from "../../runtime/announcements";
import { withNamedLock } from "../../runtime/named-lock";
import { findRepeat } from "../../runtime/requests";
import { copyPicture } from "../picture/add-picture";
import { catchUpSales } from "../pricing/sale-prices";
import { findOwnerProduct } from "./catalog";
import { findOwnerCategory } from "./owner-categories";

/** Each change reads before it writes, so they take turns, and each sees the one before. */
function inTurn<Result>(
  container: MedusaContainer,
  change: () => Promise<Result>,
  productIds?: string[],
): Promise<Result> {
  return withNamedLock(container, "categories", async () => {
    const result = await change();
    await announce(container, "catalog", productIds);
    await catchUpSales(container, productIds);
    return result;
  });
}

/** A category's address follows its name. */
async function naming(
  container: MedusaContainer,
  name: string,
  ownId?: string,
): Promise<{ name: string; handle: string }> {
  const all = await container
    .resolve(Modules.PRODUCT)
    .listProductCategories({}, { select: ["id", "name", "handle"] });
  const others = all.filter(({ id }) => id !== ownId);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw invalidField("name", "A category with this name already exists.");
  }
  return { name, handle: freeHandle(name, new Set(others.map(({ handle }) => handle))) };
}

async function picturing(
  container: MedusaContainer,
  { image_url }: CategoryChange,
): Promise<{ metadata?: { image_url: string | null } }> {
  if (image_url === undefined) return {};
  return { metadata: { image_url: image_url && (await copyPicture(container, image_url)) } };
}

/** Medusa replaces a category's metadata whole, so what is not being changed is sent again. */
async function updateCategory(
  container: MedusaContainer,
  id: string,
  update: { name?: string; handle?: string; metadata?: Record<string, unknown> },
): Promise<void> {
  const stored = await container
    .resolve(Modules.PRODUCT)
    .retrieveProductCategory(id, { select: ["id", "metadata"] });
  const metadata = { ...stored.metadata, ...update.metadata };
  await updateProductCategoriesWorkflow(container).run({
    input: { selector: { id }, update: { ...update, metadata } },
  });
}

/** Gives the category's id. */
export async function addCategory(
  container: MedusaContainer,
  { request_id, ...body }: NewCategory,
): Promise<string> {
  const request = { scope: "category", request_id, body };
  const picture = await picturing(container, body);
  return inTurn(container, async () => {
    const repeated = await findRepeat(container, request);
    if (repeated) return repeated;
    const id = generateEntityId(undefined, "pcat");
    const category = { id, ...(await naming(container, body.name)), ...picture, is_active: true };
    const outcome = { id, summary: `The category "${body.name}" was added.` };
    const products = container.resolve(Modules.PRODUCT);
    return writeOnce(products, { request, outcome }, (context) =>
      products.createProductCategories(category, context),
    );
  });
}

export async function changeCategory(
  container: MedusaContainer,
  id: string,
  change: CategoryChange,
): Promise<void> {
  const picture = await picturing(container, change);
  await inTurn(container, async () => {
    const { name } = await findOwnerCategory(container, id);
    const renaming =
      change.name && change.name !== name ? await naming(container, change.name, id) : {};
    await updateCategory(container, id, { ...renaming, ...picture });
  });
}

export function setGoogleCategory(
  container: MedusaContainer,
  id: string,
  { google_category }: GoogleCategoryChange,
): Promise<void> {
  return inTurn(container, async () => {
    await findOwnerCategory(container, id);
    await updateCategory(container, id, { metadata: { google_category } });
  });
}

export function deleteCategory(container: MedusaContainer, id: string): Promise<void> {
  return inTurn(container, async () => {
    await findOwnerCategory(container, id);
    await deleteProductCategoriesWorkflow(container).run({ input: [id] });
  });
}

export interface Membership {
  id: string;
  product_id: string;
}

/** Puts one product into a category or takes it out, and leaves its other categories alone. */
export async function setMembership(
  container: MedusaContainer,
  { id, product_id }: Membership,
  isMember: boolean,
): Promise<void> {
  const productIds = [(await findOwnerProduct(container, product_id)).id];
  const link = async (): Promise<void> => {
    await findOwnerCategory(container, id);
    const { categories } = await findOwnerProduct(container, product_id);
    if (categories.some((category) => category.id === id) === isMember) return;
    const input = isMember ? { id, add: productIds } : { id, remove: productIds };
    await batchLinkProductsToCategoryWorkflow(container).run({ input });
  };
  await inTurn(container, link, productIds);
}
