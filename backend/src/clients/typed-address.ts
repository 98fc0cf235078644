import http, { type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { useAgent } from "request-filtering-agent";

export const PRIVATE_ADDRESS = "That address leads to a private network. Use a public one.";

/** The agent's refusal has no code of its own. */
export function wasPrivate(error: unknown): boolean {
  return String(error).includes("is not allowed");
}

/** Why a call that had `seconds` failed, in words that follow the name of its host. */
export function noAnswer({ name, code }: NodeJS.ErrnoException, seconds: number): string {
  return name === "AbortError" ? `took over ${seconds} seconds` : `gave no answer (${code})`;
}

interface Request extends Pick<RequestOptions, "method" | "signal"> {
  headers: Record<string, string>;
  body?: string | Buffer | null;
  /** Origins that the shop's settings vouch for, which may be private. */
  trusted: string[];
}

/**
 * Calls an address that someone typed, and follows no redirect. The agent checks the address that
 * it connects to, so a name cannot lead to a private one.
 */
export function callTypedAddress(url: URL, request: Request): Promise<IncomingMessage> {
  const { trusted, body, headers, ...options } = request;
  const agent = trusted.includes(url.origin) ? false : useAgent(url.href);
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .request(
        url,
        { ...options, agent, headers: { "user-agent": "lbl-shop", ...headers } },
        resolve,
      )
      .on("error", reject)
      .end(body);
  });
}
