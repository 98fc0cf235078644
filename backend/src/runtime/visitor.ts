import { createHmac } from "node:crypto";

/** Tells visitors apart without keeping their network addresses. */
export function visitorHash(address: string): string {
  return createHmac("sha256", process.env.COOKIE_SECRET ?? "")
    .update(address)
    .digest("base64url");
}
