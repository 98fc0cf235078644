import { hash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { REQUEST_ID } from "@lbl/domain/platform/log-line";
import type { ErrorBody } from "@lbl/domain/values/shop-error";
import {
  acceptedEncoding,
  compress,
  type Encoding,
  isText,
  WORTH_COMPRESSING,
} from "./compression.ts";
import { requestId } from "./request-id.ts";

/** A whole answer in memory, ready to be sent any number of times. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
  encoded?: Record<Encoding, Buffer>;
}

export const IMMUTABLE = "public, max-age=31536000, immutable";

/** Weak, because one tag stands for every encoding. */
export function etagOf(content: string | Buffer): string {
  return `W/"${hash("sha1", content, "base64url")}"`;
}

export async function compressed(reply: Reply): Promise<Reply> {
  if (reply.body.length < WORTH_COMPRESSING || !isText(reply.headers["content-type"])) return reply;
  return { ...reply, encoded: await compress(reply.body, "quickest") };
}

export function bytesOf({ body, encoded }: Reply): number {
  const HEADERS_AND_BOOKKEEPING = 2048;
  const copies = encoded ? encoded.br.length + encoded.gzip.length : 0;
  return HEADERS_AND_BOOKKEEPING + body.length + copies;
}

export function jsonReply(status: number, body: object): Reply {
  const headers = { "content-type": "application/json", "cache-control": "no-store" };
  return { status, headers, body: Buffer.from(JSON.stringify(body)) };
}

const refusal: (status: number, body: ErrorBody) => Reply = jsonReply;

export const UNAVAILABLE = refusal(503, {
  type: "unexpected_state",
  code: "busy",
  message: "The shop is not answering right now. Please try again in a moment.",
});

export const NOT_FOUND = refusal(404, {
  type: "not_found",
  code: "not_found",
  message: "There is nothing at this address.",
});

export const BAD_ADDRESS = refusal(400, {
  type: "invalid_data",
  code: "invalid_input",
  message: "This is not a valid address.",
});

const readOnly = refusal(405, {
  type: "not_allowed",
  code: "not_allowed",
  message: "This address can only be read.",
});

export const READ_ONLY = { ...readOnly, headers: { ...readOnly.headers, allow: "GET, HEAD" } };

export function send(request: IncomingMessage, response: ServerResponse, reply: Reply): void {
  const headers: Reply["headers"] = { ...reply.headers, "x-content-type-options": "nosniff" };
  headers[REQUEST_ID] = requestId(request);
  if (reply.encoded) headers.vary = "Accept-Encoding";
  if (headers.etag && request.headers["if-none-match"]?.includes(headers.etag)) {
    // The browser keeps its copy of the page, so it must keep the script hashes that go with it.
    delete headers["content-security-policy"];
    response.writeHead(304, headers).end();
    return;
  }
  const encoding = reply.encoded && acceptedEncoding(request);
  const body = (encoding && reply.encoded?.[encoding]) ?? reply.body;
  if (encoding) headers["content-encoding"] = encoding;
  headers["content-length"] = String(body.length);
  response.writeHead(reply.status, headers).end(body);
}
