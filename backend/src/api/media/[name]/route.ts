import { extname } from "node:path";
import { ShopError } from "@lbl/domain/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { Modules } from "@medusajs/framework/utils";
import { asError } from "../../../runtime/logging";
import { asOutage } from "../../../runtime/outages";

/** Pictures only: anything else that was uploaded could run as a page of the shop. */
const PICTURE = /^(?!private-)[^/\\]+\.(?:webp|avif|jpe?g|png|gif)$/i;

/** A picture is not "missing" just because its storage is down. */
function unlessOutage(error: unknown): null {
  if (asOutage(asError(error))) throw error;
  return null;
}

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = req.params.name ?? "";
  const picture = PICTURE.test(name)
    ? await req.scope.resolve(Modules.FILE).getAsBuffer(name).catch(unlessOutage)
    : null;
  if (!picture) throw new ShopError("not_found", "There is no such picture.");
  res.type(extname(name)).set("Cache-Control", "public, max-age=31536000, immutable").send(picture);
}
