import type { IncomingMessage } from "node:http";
import {
  MAX_PICTURE_BYTES,
  PICTURE_TOO_LARGE,
  PICTURE_TYPES,
} from "@lbl/domain/catalog/picture-schemas";
import { invalidField, isShopError, refusalAt, ShopError } from "@lbl/domain/values/shop-error";
import { environment } from "../runtime/environment";
import { readUpTo } from "./read-up-to";
import { callTypedAddress, PRIVATE_ADDRESS, wasPrivate } from "./typed-address";

const TIMEOUT_SECONDS = 10;
const MOST_REDIRECTS = 5;

interface Download {
  signal: AbortSignal;
  trusted: string[];
}

async function readBody(answer: IncomingMessage): Promise<Buffer> {
  const isTooLarge = Number(answer.headers["content-length"]) > MAX_PICTURE_BYTES;
  const body = isTooLarge ? null : await readUpTo(answer, MAX_PICTURE_BYTES);
  if (!body) throw refusalAt("too_large", "url", PICTURE_TOO_LARGE);
  return body;
}

async function follow(url: URL, download: Download, redirects = 0): Promise<Buffer> {
  if (!/^https?:$/.test(url.protocol)) throw invalidField("url", "Please enter a valid URL.");
  const accept = PICTURE_TYPES.join(",");
  const answer = await callTypedAddress(url, { ...download, headers: { accept } });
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
  return follow(new URL(headers.location, url), download, redirects + 1);
}

/** Fetches whatever is at a public web address, or on `trustedOrigins`, within the limits of a picture. */
export async function downloadPicture(
  address: string,
  ...trustedOrigins: string[]
): Promise<Buffer> {
  const url = new URL(address);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const trusted = [...environment().PICTURE_PRIVATE_ORIGINS, ...trustedOrigins];
  try {
    return await follow(url, { signal, trusted });
  } catch (cause) {
    if (isShopError(cause)) throw cause;
    if (wasPrivate(cause)) throw invalidField("url", PRIVATE_ADDRESS);
    const fault = signal.aborted ? `took over ${TIMEOUT_SECONDS} seconds` : "could not be reached";
    const message = `${url.host} ${fault}. Check the address, or upload the picture instead.`;
    throw new ShopError("invalid_input", message, { issues: [{ path: "url", message }], cause });
  }
}
