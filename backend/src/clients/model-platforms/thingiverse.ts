import { ShopError } from "@lbl/domain/values/shop-error";
import { z } from "@medusajs/framework/zod";
import { environment } from "../../runtime/environment";
import {
  askPlatform,
  type ModelPlatform,
  platformAddress,
  platformCount,
  platformText,
} from "./platform";

const size = z.object({ type: platformText, size: platformText, url: platformText });

const thing = z.object({
  name: platformText.pipe(z.string().min(1)),
  creator: z.object({ name: platformText }).nullable().catch(null),
  thumbnail: platformText,
  // Its own `url` can be a model file, so only its sizes are read.
  default_image: z
    .object({ sizes: z.array(size) })
    .nullable()
    .catch(null),
  like_count: platformCount,
  download_count: platformCount,
  license: platformText,
});

function address(): string {
  const { THINGIVERSE_TOKEN, THINGIVERSE_URL } = environment();
  if (!THINGIVERSE_TOKEN) {
    throw new ShopError(
      "not_allowed",
      "Importing from Thingiverse needs an app token, and THINGIVERSE_TOKEN is not set.",
    );
  }
  return platformAddress("thingiverse", THINGIVERSE_URL, "https://api.thingiverse.com");
}

export const thingiverse: ModelPlatform = {
  address,
  async fetchModel(number) {
    const found = await askPlatform("thingiverse", thing, `${address()}/things/${number}`, {
      headers: { authorization: `Bearer ${environment().THINGIVERSE_TOKEN}` },
    });
    const large = found.default_image?.sizes.find(
      (image) => image.type === "display" && image.size === "large",
    );
    return {
      title: found.name,
      designer: found.creator?.name ?? "",
      picture: [large?.url, found.thumbnail].find(Boolean) ?? null,
      likes: found.like_count,
      downloads: found.download_count,
      licence: found.license || null,
    };
  },
};
