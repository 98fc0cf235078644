import { pictureFormat } from "@lbl/domain/catalog/picture-format";
import { ownPictureName } from "@lbl/domain/catalog/picture-path";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Mutex } from "async-mutex";
import { downloadPicture } from "../../clients/web-picture";
import { environment } from "../../runtime/environment";
import { storePicture } from "./store-picture";

/** The longer side, in pixels: enough for the storefront's widest copy of an upright photo. */
const LONGEST_SIDE = 1600;

/**
 * A JPEG is shrunk as it is read, so even a 200-megapixel phone's takes little memory. A progressive
 * one is held whole, at up to 8 bytes a pixel.
 */
const MOST_MEGAPIXELS: Record<string, number> = { JPEG: 210, "progressive JPEG": 30 };
const OTHERWISE_MEGAPIXELS = 50;

/** One picture at a time bounds the memory, and leaves a core for shoppers. */
const turns = new Mutex();

/** Upright, resized, in sRGB, and without the camera's data, which sharp drops unless told not to. */
async function toWebp(bytes: Buffer): Promise<Buffer> {
  const format = pictureFormat(bytes);
  if (!format.ok) throw new ShopError("invalid_input", format.message);

  // Loaded on first use: most days, no picture is added.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  // A header that cannot be read fails again below, where it is explained.
  const header = await sharp(bytes)
    .metadata()
    .catch(() => null);
  const kind = format.name === "JPEG" && header?.isProgressive ? "progressive JPEG" : format.name;
  const megapixels = MOST_MEGAPIXELS[kind] ?? OTHERWISE_MEGAPIXELS;
  try {
    // Many phones write JPEGs that draw a harmless warning, which sharp would fail on.
    return await sharp(bytes, {
      autoOrient: true,
      failOn: "error",
      limitInputPixels: megapixels * 1e6,
    })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .webp({ quality: 85, effort: 2 })
      .toBuffer();
  } catch (cause) {
    throw String(cause).includes("pixel limit")
      ? new ShopError("too_large", `A ${kind} can have at most ${megapixels} megapixels.`)
      : new ShopError("invalid_input", `This ${format.name} is damaged or incomplete.`, { cause });
  }
}

/** Gives the path that the picture is served at. */
export async function addPicture(container: MedusaContainer, bytes: Buffer): Promise<string> {
  return storePicture(container, await turns.runExclusive(() => toWebp(bytes)));
}

/** The same for a picture on the web. One that is the shop's own already is not copied. */
export async function copyPicture(container: MedusaContainer, url: string): Promise<string> {
  const name = ownPictureName(url, environment().PUBLIC_URL);
  if (name) return `/media/${name}`;
  if (!URL.canParse(url)) throw new ShopError("invalid_input", "Please enter a valid URL.");
  return addPicture(container, await downloadPicture(url));
}
