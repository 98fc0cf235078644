import sharp from "sharp";
import type { Api } from "./client.ts";

export function aSquarePng(side = 600) {
  const create = { width: side, height: side, channels: 3, background: "teal" } as const;
  return sharp({ create }).png().toBuffer();
}

/** Sends a plain square as the owner. Gives the reply's status and body. */
export async function uploadPicture({ shop, admin }: Api, side = 8) {
  const body = new FormData();
  body.set("file", new Blob([await aSquarePng(side)]), "square.png");
  const { headers } = admin;
  const reply = await fetch(`${shop.url}/admin/shop/pictures`, { method: "POST", headers, body });
  return { status: reply.status, ...(await reply.json()) };
}

/** Uploads a plain square, and gives its address in the shop. */
export async function aPicture(api: Api, side = 600): Promise<string> {
  return (await uploadPicture(api, side)).picture.url;
}
