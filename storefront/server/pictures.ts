import {
  parsePicturePath,
  type PictureVariant,
  SHARE_PICTURE,
} from "@lbl/domain/catalog/picture-path";
import { LRUCache } from "lru-cache";
import sharp, { type Sharp } from "sharp";
import type { Backend } from "./backend.ts";
import { logFailure } from "./log.ts";
import { bytesOf, IMMUTABLE, NOT_FOUND, type Reply, UNAVAILABLE } from "./reply.ts";
import type { VisitorHeaders } from "./visitor.ts";

const MOST_BYTES = 64 * 1024 * 1024;
/** So that a picture which was erased through another server goes here too. */
const KEPT_MS = 24 * 3_600_000;

// Resizing takes one core and keeps no copies of its own, so pages stay quick meanwhile.
sharp.concurrency(1);
sharp.cache(false);

/** The whole picture, in front of a blurred copy of itself that fills the wide frame. */
async function sharePicture(source: Sharp): Promise<Sharp> {
  const { width, height } = SHARE_PICTURE;
  const subject = await source.clone().resize(width, height, { fit: "inside" }).png().toBuffer();
  return source
    .resize(width, height)
    .flatten({ background: "#fff" })
    .blur(40)
    .composite([{ input: subject }])
    .jpeg({ quality: 80 });
}

async function resize(original: Buffer, variant: PictureVariant): Promise<Sharp> {
  const source = sharp(original, { autoOrient: true });
  if (variant === "share.jpg") return sharePicture(source);
  if (variant === "logo.png")
    return source.resize(288, 96, { fit: "inside" }).png({ palette: true });
  const resized = source.resize({ width: Number.parseInt(variant), withoutEnlargement: true });
  return variant.endsWith(".avif")
    ? resized.avif({ quality: 52, effort: 2 })
    : resized.webp({ quality: 78 });
}

/** Serves `/pictures/<name>/<variant>` from the backend's `/media/<name>`, and nothing else. */
export class Resizer {
  readonly #backend: Backend;
  readonly #made = new LRUCache<string, Reply>({
    maxSize: MOST_BYTES,
    sizeCalculation: bytesOf,
    ttl: KEPT_MS,
  });
  #queue: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async get(path: string, visitor: VisitorHeaders): Promise<Reply> {
    const asked = parsePicturePath(path);
    if (!asked) return NOT_FOUND;
    const made = this.#made.get(path);
    if (made) return made;
    // One at a time: that bounds memory, and whoever waited for the same picture finds it made.
    const turn = this.#queue.then(async () => {
      const reply = this.#made.get(path) ?? (await this.#make(asked.name, asked.variant, visitor));
      if (reply.status === 200) this.#made.set(path, reply);
      return reply;
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  /** After an erasure, which may have deleted any original. */
  forget(): void {
    this.#made.clear();
  }

  async #make(name: string, variant: PictureVariant, visitor: VisitorHeaders): Promise<Reply> {
    const original = await this.#backend.read(`/media/${name}`, visitor);
    if (original.status >= 429) return UNAVAILABLE;
    if (original.status !== 200) return NOT_FOUND;
    try {
      const body = await (await resize(original.body, variant)).toBuffer();
      const type = variant === "share.jpg" ? "jpeg" : variant.split(".")[1];
      const headers = { "content-type": `image/${type}`, "cache-control": IMMUTABLE };
      return { status: 200, headers, body };
    } catch (error) {
      logFailure(`Could not resize /media/${name}`, error, visitor["x-request-id"]);
      return NOT_FOUND;
    }
  }
}
