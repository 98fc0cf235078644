import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { EXPORT_KEY } from "../../../../../features/books/exports";
import { readStoredFile } from "../../../../../features/platform/stored-files";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = req.params.name ?? "";
  const file = EXPORT_KEY.test(name) ? await readStoredFile(req.scope, name) : null;
  if (!file) throw new ShopError("not_found", "This export is no longer kept. Make a new one.");
  res.attachment(name.replace(/^private-\d+-/, ""));
  res.set("Cache-Control", "private, no-store").send(file);
}
