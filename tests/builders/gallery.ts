import { randomInt } from "node:crypto";
import sharp from "sharp";
import { type Api, ok } from "./client.ts";
import { unique } from "./products.ts";

export const GALLERY = "/admin/shop/gallery";

/** A number on a platform that no other test's model has. */
export const aModelNumber = () => randomInt(1e6, 1e9);

export function aSquarePng(side = 600) {
  const create = { width: side, height: side, channels: 3, background: "teal" } as const;
  return sharp({ create }).png().toBuffer();
}

/** Uploads a plain square, and gives its address in the shop. */
export async function aPicture(api: Api, side = 600): Promise<string> {
  const body = new FormData();
  body.set("file", new Blob([await aSquarePng(side)]), "square.png");
  const { headers } = api.admin;
  const reply = await fetch(`${api.shop.url}/admin/shop/pictures`, {
    method: "POST",
    headers,
    body,
  });
  return (await reply.json()).picture.url;
}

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
