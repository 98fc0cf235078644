import { promisify } from "node:util";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import type { Request } from "express";
import multer, { MulterError } from "multer";

interface Expected {
  /** "picture", for one. */
  kind: string;
  maxBytes: number;
  tooLarge: string;
}

/** The multipart field `file`, in memory. The other fields are left in `req.body`. */
export async function uploadedFile(
  req: MedusaRequest,
  res: MedusaResponse,
  { kind, maxBytes, tooLarge }: Expected,
): Promise<Buffer> {
  const unusable = (cause?: unknown): ShopError =>
    cause instanceof MulterError && cause.code === "LIMIT_FILE_SIZE"
      ? new ShopError("too_large", tooLarge)
      : new ShopError("invalid_input", `Send one whole ${kind}, in the field "file".`, { cause });
  const limits = { fileSize: maxBytes, files: 1, fields: 5 };
  const receive = promisify(multer({ limits }).single("file"));
  // Safe: the two types differ only in whether `session` is optional, which multer never reads.
  await receive(req as Request, res).catch((cause: unknown) => Promise.reject(unusable(cause)));
  if (!req.file) throw unusable();
  return req.file.buffer;
}
