import sharp from "sharp";
import type { Api } from "./client.ts";

/** Sends a small picture as the owner. Gives the reply's status and body. */
export async function uploadPicture({ shop, admin }: Api) {
  const square = { width: 8, height: 8, channels: 3, background: "teal" } as const;
  const body = new FormData();
  body.set("file", new Blob([await sharp({ create: square }).png().toBuffer()]), "square.png");
  const { headers } = admin;
  const reply = await fetch(`${shop.url}/admin/shop/pictures`, { method: "POST", headers, body });
  return { status: reply.status, ...(await reply.json()) };
}
