import { randomInt } from "node:crypto";
import { type Api, ok } from "./client.ts";
import { aPicture } from "./pictures.ts";
import { unique } from "./products.ts";

export const GALLERY = "/admin/shop/gallery";

/** A number on a platform that no other test's model has. */
export const aModelNumber = () => randomInt(1e6, 1e9);

/** On Thingiverse, under a licence that allows selling, unless told otherwise. */
export async function aGalleryModel(api: Api, fields: Record<string, unknown> = {}) {
  const defaults = {
    title: `Test model ${unique()}`,
    designer: "Jo Example",
    image_url: fields.image_url ?? (await aPicture(api)),
    link: `https://www.thingiverse.com/thing:${aModelNumber()}`,
    platform: "thingiverse",
    licence: "CC-BY",
  };
  return (await ok(api.admin.post(GALLERY, { ...defaults, ...fields }))).model;
}
