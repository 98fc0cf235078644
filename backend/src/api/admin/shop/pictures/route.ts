import {
  MAX_PICTURE_BYTES,
  PICTURE_TOO_LARGE,
  pictureSource,
} from "@lbl/domain/catalog/picture-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addPicture, copyPicture } from "../../../../features/picture/add-picture";
import { publicUrl } from "../../../../runtime/environment";
import { uploadedFile } from "../../../uploaded-file";

const PICTURE = { kind: "picture", maxBytes: MAX_PICTURE_BYTES, tooLarge: PICTURE_TOO_LARGE };

/** Takes a multipart `file`, or JSON with the `url` to copy from. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const path = req.is("multipart")
    ? await addPicture(req.scope, await uploadedFile(req, res, PICTURE))
    : await copyPicture(req.scope, parseInput(pictureSource, req.body).url);
  res.json({ picture: { url: publicUrl(path) } });
}
