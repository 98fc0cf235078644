import { once } from "node:events";
import { pipeline } from "node:stream";
import { FILE_KINDS } from "@lbl/domain/mesh/read/file-kind";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { Modules } from "@medusajs/framework/utils";
import { findUpload } from "../features/quote/uploads";

/** Always as an attachment, so that nothing a stranger sent opens as a page of the shop. */
export async function sendUpload(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { name, kind, bytes, file_key } = await findUpload(req.scope, req.params.id);
  const file = await req.scope.resolve(Modules.FILE).getDownloadStream(file_key);
  // A missing file fails here, while there can still be an error reply.
  await once(file, "readable");
  res.attachment(name).set({
    "Content-Type": FILE_KINDS[kind].mediaType,
    "Content-Length": String(bytes),
    "Content-Security-Policy": "sandbox",
    "Cache-Control": "private, no-store",
    "X-Robots-Tag": "noindex",
  });
  // When either side breaks off, pipeline closes the other, and nobody is left to tell.
  pipeline(file, res, () => undefined);
}
