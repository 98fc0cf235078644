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

interface Uploaded {
  name: string;
  bytes: Buffer;
}

/** Room for the form around the files. */
const FORM_BYTES = 100_000;

/** Up to `most` multipart fields `file`, in memory. The other fields are left in `req.body`. */
export async function uploadedFiles(
  req: MedusaRequest,
  res: MedusaResponse,
  { kind, maxBytes, tooLarge }: Expected,
  most: number,
): Promise<[Uploaded, ...Uploaded[]]> {
  const pastLimit = most > 1 ? ["LIMIT_FILE_SIZE", "LIMIT_FILE_COUNT"] : ["LIMIT_FILE_SIZE"];
  const unusable = (cause?: unknown): ShopError =>
    cause instanceof MulterError && pastLimit.includes(cause.code)
      ? new ShopError("too_large", tooLarge)
      : new ShopError("invalid_input", `Send one whole ${kind}, in the field "file".`, { cause });
  if (most > 1 && Number(req.headers["content-length"]) > maxBytes + FORM_BYTES)
    throw new ShopError("too_large", tooLarge);
  const limits = { fileSize: maxBytes, files: most, fields: 5 };
  const receive = promisify(multer({ limits, defParamCharset: "utf8" }).array("file"));
  // Safe: the two types differ only in whether `session` is optional, which multer never reads.
  await receive(req as Request, res).catch((cause: unknown) => Promise.reject(unusable(cause)));
  const [first, ...rest] = (Array.isArray(req.files) ? req.files : []).map(
    ({ originalname, buffer }) => ({
      name: originalname
        .replace(/\p{Cc}/gu, "")
        .slice(0, 100)
        .toWellFormed(),
      bytes: buffer,
    }),
  );
  if (!first) throw unusable();
  return [first, ...rest];
}

export async function uploadedFile(
  req: MedusaRequest,
  res: MedusaResponse,
  expected: Expected,
): Promise<Buffer> {
  const [{ bytes }] = await uploadedFiles(req, res, expected, 1);
  return bytes;
}
