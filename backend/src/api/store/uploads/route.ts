import { basename, dirname } from "node:path";
import { promisify } from "node:util";
import { checkLimit, MODEL_LIMITS } from "@lbl/domain/mesh/limits";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import type { Request } from "express";
import multer, { MulterError } from "multer";
import { addUpload, type ReceivedFile } from "../../../features/quote/add-upload";
import { withRoomFor } from "../../../features/quote/storage";
import { withScratchFile } from "../../../runtime/scratch";
import { visitorHash } from "../../../runtime/visitor";

/** What the form may add around the file. */
const ENVELOPE_BYTES = 16 * 1024;

const unusable = (cause?: unknown): ShopError =>
  new ShopError("invalid_input", 'Send one whole file, in the field "file".', { cause });

async function receive(req: Request, res: MedusaResponse, path: string): Promise<ReceivedFile> {
  const form = multer({
    storage: multer.diskStorage({
      destination: dirname(path),
      filename: (_req, _file, done) => done(null, basename(path)),
    }),
    limits: { fileSize: MODEL_LIMITS.fileBytes, files: 1, fields: 10, fieldSize: 1024 },
    defParamCharset: "utf8",
  });
  try {
    await promisify(form.single("file"))(req, res);
  } catch (cause) {
    if (cause instanceof MulterError && cause.code === "LIMIT_FILE_SIZE") {
      checkLimit("fileBytes", Infinity);
    }
    // A full disk is no fault of the sender's.
    throw cause instanceof Error && "syscall" in cause ? cause : unusable(cause);
  }
  if (!req.file) throw unusable();
  return { path, name: req.file.originalname, bytes: req.file.size };
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  // A sender that states no length is held to the largest file.
  const stated = Number(req.get("content-length") ?? MODEL_LIMITS.fileBytes);
  checkLimit("fileBytes", stated - ENVELOPE_BYTES);
  const visitor = visitorHash(req.ip ?? "");
  const upload = await withRoomFor(req.scope, { visitor, bytes: stated }, () =>
    withScratchFile(async (path) =>
      // Safe: the two types differ only in whether `session` is optional, which multer never reads.
      addUpload(req.scope, await receive(req as Request, res, path), visitor),
    ),
  );
  res.json({ upload });
}
