import { extname } from "node:path";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { EXPORT_KEY } from "../../../features/books/exports";
import { readStoredFile } from "../../../features/platform/stored-files";

/** Pictures only: anything else that was uploaded could run as a page of the shop. */
const PICTURE = /^(?!private-)[^/\\]+\.(?:webp|avif|jpe?g|png|gif)$/i;

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = req.params.name ?? "";
  // Medusa links to every file here, but an export is for the owner alone.
  if (EXPORT_KEY.test(name)) return res.redirect(`/admin/shop/exports/${name}`);
  const picture = PICTURE.test(name) ? await readStoredFile(req.scope, name) : null;
  if (!picture) throw new ShopError("not_found", "There is no such picture.");
  res.type(extname(name)).set("Cache-Control", "public, max-age=31536000, immutable").send(picture);
}
