import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { MAX_PICTURE_BYTES, PICTURE_TOO_LARGE, PICTURE_TYPES } from "@lbl/domain/api/owner-picture";
import { invalidField, isShopError, refusalAt, ShopError } from "@lbl/domain/shop-error";
import { useAgent } from "request-filtering-agent";
import { environment } from "../runtime/environment";

const TIMEOUT_SECONDS = 10;
const MOST_REDIRECTS = 5;

/** The agent checks the address that it connects to, so a name cannot lead to a private one. */
function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  if (!/^https?:$/.test(url.protocol)) throw invalidField("url", "Please enter a valid URL.");
  const isTrusted = environment().PICTURE_PRIVATE_ORIGINS.includes(url.origin);
  const agent = isTrusted ? false : useAgent(url.href);
  const headers = { accept: PICTURE_TYPES.join(","), "user-agent": "lbl-shop" };
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .get(url, { agent, headers, signal }, resolve)
      .on("error", reject);
  });
}

async function readBody(answer: IncomingMessage): Promise<Buffer> {
  const tooLarge = refusalAt("too_large", "url", PICTURE_TOO_LARGE);
  if (Number(answer.headers["content-length"]) > MAX_PICTURE_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let bytes = 0;
  // A response without an encoding set gives buffers.
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_PICTURE_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(url: URL, signal: AbortSignal, redirects = 0): Promise<Buffer> {
  const answer = await get(url, signal);
  const { statusCode = 0, headers } = answer;
  try {
    if (statusCode === 200) return await readBody(answer);
  } finally {
    answer.destroy();
  }
  if (statusCode < 300 || statusCode >= 400 || !headers.location) {
    throw invalidField("url", `${url.host} gave no picture there (error ${statusCode}).`);
  }
  if (redirects === MOST_REDIRECTS) throw invalidField("url", "That address redirects too often.");
  return follow(new URL(headers.location, url), signal, redirects + 1);
}

/** Fetches whatever is at a public web address, within the limits of a picture. */
export async function downloadPicture(address: string): Promise<Buffer> {
  const url = new URL(address);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    return await follow(url, signal);
  } catch (cause) {
    if (isShopError(cause)) throw cause;
    // The agent's refusal has no code of its own.
    if (String(cause).includes("is not allowed")) {
      throw invalidField("url", "That address leads to a private network. Use a public one.");
    }
    const fault = signal.aborted ? `took over ${TIMEOUT_SECONDS} seconds` : "could not be reached";
    const message = `${url.host} ${fault}. Check the address, or upload the picture instead.`;
    throw new ShopError("invalid_input", message, { issues: [{ path: "url", message }], cause });
  }
}
