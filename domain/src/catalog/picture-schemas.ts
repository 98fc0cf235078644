import { z } from "zod";
import { pictureUrl } from "../values/fields.ts";

const MEGABYTES = 20;

export const MAX_PICTURE_BYTES = MEGABYTES * 1024 * 1024;

export const PICTURE_TOO_LARGE = `A picture can be at most ${MEGABYTES} MB.`;

/** An iPhone that is asked for these types hands its HEIC photos over as JPEG. */
export const PICTURE_TYPES = ["image/jpeg", "image/png", "image/webp", "image/avif", "image/gif"];

/** The body that has a picture copied from the web, in place of an uploaded `file`. */
export const pictureSource = z.object({ url: pictureUrl });

export const storedPictureSchema = z.object({ url: z.string() });
