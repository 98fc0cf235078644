import { extname } from "node:path";
import { ShopError } from "@lbl/domain/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { Modules } from "@medusajs/framework/utils";

/** Pictures only: anything else that was uploaded could run as a page of the shop. */
const PICTURE = /^(?!private-)[^/\\]+\.(?:webp|avif|jpe?g|png|gif)$/i;

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = req.params.name ?? "";
  const picture = PICTURE.test(name)
    ? await req.scope
        .resolve(Modules.FILE)
        .getAsBuffer(name)
        .catch(() => null)
    : null;
  if (!picture) throw new ShopError("not_found", "There is no such picture.");
  res.type(extname(name)).set("Cache-Control", "public, max-age=31536000, immutable").send(picture);
}
