import { promisify } from "node:util";
import { MAX_PICTURE_BYTES, PICTURE_TOO_LARGE, pictureSource } from "@lbl/domain/api/owner-picture";
import { parseInput } from "@lbl/domain/api/parse";
import { ShopError } from "@lbl/domain/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import type { Request } from "express";
import multer, { MulterError } from "multer";
import { publicUrl } from "../../../../runtime/environment";
import { addPicture, copyPicture } from "../../../../workflows/picture/add-picture";

const limits = { fileSize: MAX_PICTURE_BYTES, files: 1, fields: 5 };
const receive = promisify(multer({ limits }).single("file"));

async function uploadedFile(req: MedusaRequest, res: MedusaResponse): Promise<Buffer> {
  const unusable = (cause?: unknown): ShopError =>
    cause instanceof MulterError && cause.code === "LIMIT_FILE_SIZE"
      ? new ShopError("too_large", PICTURE_TOO_LARGE)
      : new ShopError("invalid_input", 'Send one whole picture, in the field "file".', { cause });
  // Safe: the two types differ only in whether `session` is optional, which multer never reads.
  await receive(req as Request, res).catch((cause: unknown) => Promise.reject(unusable(cause)));
  if (!req.file) throw unusable();
  return req.file.buffer;
}

/** Takes a multipart `file`, or JSON with the `url` to copy from. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const path = req.is("multipart")
    ? await addPicture(req.scope, await uploadedFile(req, res))
    : await copyPicture(req.scope, parseInput(pictureSource, req.body).url);
  res.json({ picture: { url: publicUrl(path) } });
}
