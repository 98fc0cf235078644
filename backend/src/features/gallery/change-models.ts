import {
  type ModelChange,
  MOST_MODELS,
  type NewModel,
  platformMismatch,
} from "@lbl/domain/gallery/owner-schemas";
import { modelKey } from "@lbl/domain/gallery/platforms";
import { invalidField, isShopError, refusalAt, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { writeOnce } from "../../medusa/write-once";
import { GALLERY_MODULE } from "../../modules/gallery";
import { announce } from "../../runtime/announcements";
import { withNamedLock } from "../../runtime/named-lock";
import { findRepeat } from "../../runtime/requests";
import { copyPicture } from "../picture/add-picture";
import { findGalleryModel } from "./gallery";

/** Each change reads before it writes, so they take turns, and each sees the one before. */
function inTurn<Result>(
  container: MedusaContainer,
  change: () => Promise<Result>,
): Promise<Result> {
  return withNamedLock(container, "gallery", async () => {
    const result = await change();
    await announce(container, "gallery");
    return result;
  });
}

/** A model from the old site may have no picture. */
async function ownCopy(container: MedusaContainer, url: string): Promise<string> {
  try {
    return url && (await copyPicture(container, url));
  } catch (error) {
    if (!isShopError(error)) throw error;
    throw refusalAt(error.code, "image_url", error.issues?.[0]?.message ?? error.message);
  }
}

/** Gives the key of a model's link, unless another model has it. */
async function freeKey(
  container: MedusaContainer,
  model: { id?: string; link: string; platform: string },
): Promise<string> {
  const mismatch = platformMismatch(model);
  if (mismatch) throw invalidField("platform", mismatch);
  const key = modelKey(model.link);
  const [holder] = await container.resolve(GALLERY_MODULE).listGalleryModels({ key });
  if (holder && holder.id !== model.id) {
    throw refusalAt("not_allowed", "link", `This is in the gallery already, as "${holder.title}".`);
  }
  return key;
}

/** Gives the model's id. */
export async function addModel(
  container: MedusaContainer,
  { request_id, ...model }: NewModel,
): Promise<string> {
  const request = { scope: "gallery model", request_id, body: model };
  const gallery = container.resolve(GALLERY_MODULE);
  const image_url = await ownCopy(container, model.image_url);
  return inTurn(container, async () => {
    const repeated = await findRepeat(container, request);
    if (repeated) return repeated;
    const key = await freeKey(container, model);
    const [, count] = await gallery.listAndCountGalleryModels({}, { take: 1 });
    if (count >= MOST_MODELS) {
      throw new ShopError("not_allowed", `The gallery is full at ${MOST_MODELS} models.`);
    }
    const id = generateEntityId(undefined, "model");
    const outcome = { id, summary: `"${model.title}" by ${model.designer} was added.` };
    return writeOnce(gallery, { request, outcome }, (context) =>
      gallery.createGalleryModels({ ...model, id, image_url, key }, context),
    );
  });
}

export async function changeModel(
  container: MedusaContainer,
  id: string,
  change: ModelChange,
): Promise<void> {
  const picture = change.image_url && { image_url: await ownCopy(container, change.image_url) };
  await inTurn(container, async () => {
    const key = await freeKey(container, { ...(await findGalleryModel(container, id)), ...change });
    await container.resolve(GALLERY_MODULE).updateGalleryModels({ ...change, ...picture, id, key });
  });
}

export function deleteModel(container: MedusaContainer, id: string): Promise<void> {
  return inTurn(container, async () => {
    await findGalleryModel(container, id);
    await container.resolve(GALLERY_MODULE).deleteGalleryModels(id);
  });
}
