import { type ImportedModel, NOT_A_MODEL_LINK } from "@lbl/domain/gallery/owner-schemas";
import { modelKey, modelPage, parseModelLink } from "@lbl/domain/gallery/platforms";
import { invalidField, isShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { MODEL_PLATFORMS } from "../../clients/model-platforms/platforms";
import { downloadPicture } from "../../clients/web-picture";
import { publicUrl } from "../../runtime/environment";
import { addPicture } from "../picture/add-picture";
import { readGallery } from "./gallery";

/** A picture that cannot be had does not spoil the rest of an import. */
async function importPicture(
  container: MedusaContainer,
  url: string | null,
  apiAddress: string,
): Promise<{ image_url: string; warning: string | null }> {
  if (!url || !URL.canParse(url)) return { image_url: "", warning: "The model has no picture." };
  try {
    const bytes = await downloadPicture(url, new URL(apiAddress).origin);
    return { image_url: publicUrl(await addPicture(container, bytes)), warning: null };
  } catch (error) {
    if (!isShopError(error)) throw error;
    const reason = error.issues?.[0]?.message ?? error.message;
    return { image_url: "", warning: `The picture could not be copied. ${reason}` };
  }
}

/** Gives a model for the owner to review. Nothing but its picture is stored. */
export async function importModel(container: MedusaContainer, url: string): Promise<ImportedModel> {
  const source = parseModelLink(url);
  if (!source) throw invalidField("url", NOT_A_MODEL_LINK);
  const link = modelPage(source);
  const known = (await readGallery(container)).models.find((one) => modelKey(one.link) === link);
  if (known) return { model: known, warning: null };

  const { address, fetchModel } = MODEL_PLATFORMS[source.platform];
  const { picture, likes, downloads, ...details } = await fetchModel(source.number);
  const { image_url, warning } = await importPicture(container, picture, address());
  const counts = { likes: likes ?? 0, downloads: downloads ?? 0 };
  return {
    model: { ...details, ...counts, image_url, link, platform: source.platform, starred: false },
    warning,
  };
}
