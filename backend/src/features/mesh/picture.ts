import { inflateSync } from "node:zlib";
import { CHANNELS, PICTURE_SIDE, tinted } from "@lbl/domain/mesh/picture/tint";
import { type Color, tonesOf, USUAL_TONES } from "@lbl/domain/values/palette";
import type { MedusaContainer } from "@medusajs/framework/types";
import sharp from "sharp";
import { selectRows } from "../../runtime/database";
import { readPalette } from "../catalog/palette";
import { hasMesh, type UploadRow } from "../quote/uploads";
import { measurementAt, PICTURED } from "./measurements";

async function readShading(container: MedusaContainer, id: string): Promise<string | undefined> {
  const sql = "select picture from quote_upload where id = :id and picture is not null";
  const [row] = await selectRows<{ picture: string }>(container, sql, { id });
  return row?.picture;
}

/** A small square WebP of the model as `orient=auto` lays it. Null for a file with no model. */
export async function modelPicture(
  container: MedusaContainer,
  upload: UploadRow,
  color?: Color | null,
): Promise<Buffer | null> {
  if (!hasMesh(upload)) return null;
  let shading = await readShading(container, upload.id);
  if (!shading) {
    await measurementAt(container, upload, PICTURED);
    shading = await readShading(container, upload.id);
  }
  if (!shading) return null;
  const [tone] = color ? tonesOf(await readPalette(container), color) : [USUAL_TONES.Silver];
  const pixels = tinted(inflateSync(Buffer.from(shading, "base64")), tone);
  return sharp(pixels, { raw: { width: PICTURE_SIDE, height: PICTURE_SIDE, channels: CHANNELS } })
    .webp({ quality: 82, alphaQuality: 80 })
    .toBuffer();
}
