import type { Transform } from "node:stream";
import { promisify } from "node:util";
import zlib from "node:zlib";

export type Encoding = "br" | "gzip";

/** Below this many bytes, compressing saves less than it costs. */
export const WORTH_COMPRESSING = 1024;

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

const brotliQuality = (quality: number): zlib.BrotliOptions => ({
  params: { [zlib.constants.BROTLI_PARAM_QUALITY]: quality },
});

export function isText(contentType: string | undefined): boolean {
  return /^text\/(?!event-stream)|json|xml|javascript/.test(contentType ?? "");
}

export function acceptedEncoding(header: string | undefined): Encoding | undefined {
  if (!header) return undefined;
  if (/\bbr\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(header)) return "br";
  if (/\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(header)) return "gzip";
  return undefined;
}

export async function compress(
  body: Buffer,
  aim: "quickest" | "smallest",
): Promise<Record<Encoding, Buffer>> {
  const [br, gzipped] = await Promise.all([
    brotli(body, brotliQuality(aim === "smallest" ? 11 : 5)),
    gzip(body, { level: aim === "smallest" ? 9 : 6 }),
  ]);
  return { br, gzip: gzipped };
}

export function compressor(encoding: Encoding): Transform {
  return encoding === "br" ? zlib.createBrotliCompress(brotliQuality(4)) : zlib.createGzip();
}
