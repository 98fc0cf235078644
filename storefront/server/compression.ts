import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import zlib from "node:zlib";
import compression from "compression";
import Negotiator from "negotiator";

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

const ENCODINGS: Encoding[] = ["br", "gzip"];

export function acceptedEncoding(request: IncomingMessage): Encoding | undefined {
  const accepted = new Negotiator(request).encodings(ENCODINGS);
  return ENCODINGS.find((encoding) => accepted.includes(encoding));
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

/** Compresses text as it is written. Typed for Express, it uses only what Node's server has. */
export const compressStream = compression({
  filter: (_request, response) =>
    response.statusCode === 200 && isText(response.getHeader("content-type")?.toString()),
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
