import { hash } from "node:crypto";
import { PAYFAST_DOMAINS } from "@lbl/domain/money/payfast-hosts";
import type { Settings } from "./settings.ts";

/** PayFast redirects a posted form among its hosts, and `form-action` covers each hop. */
const PAYFAST_HOSTS = PAYFAST_DOMAINS.flatMap((name) => [`https://${name}`, `https://*.${name}`]);

/** Hashes the text as the browser's parser hands it over. */
function scriptHash(script: string): string {
  const parsed = script.replace(/\r\n?/g, "\n").replaceAll("\0", "\uFFFD");
  return `'sha256-${hash("sha256", parsed, "base64")}'`;
}

/**
 * A cached page cannot have a nonce of its own, so the nonce that the renderer put on its scripts
 * is swapped for their hashes. A script that got into the page any other way has neither.
 */
export function hashScripts(html: string, nonce: string): { html: string; hashes: string[] } {
  const scripts = html.matchAll(/<script([^>]*)>([^]*?)<\/script>/g);
  const hashes = [...scripts].flatMap(([, attributes = "", script]) =>
    script && attributes.includes(nonce) && !attributes.includes("json")
      ? [scriptHash(script)]
      : [],
  );
  const marks = new RegExp(`<meta property="csp-nonce"[^>]*>| nonce="${nonce}"`, "g");
  return { html: html.replace(marks, ""), hashes };
}

export function contentSecurityPolicy(settings: Settings, scriptHashes: string[]): string {
  const payfast = settings.PAYFAST_URL
    ? [new URL(settings.PAYFAST_URL).origin, ...PAYFAST_HOSTS]
    : PAYFAST_HOSTS;
  return [
    "default-src 'self'",
    ["script-src 'self'", ...scriptHashes].join(" "),
    // Swatches and progress bars carry their colour or width in a style attribute.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    // The practice page is at PUBLIC_URL, which is not 'self' when the shop is opened by another name.
    ["form-action 'self'", settings.PUBLIC_URL, ...payfast].join(" "),
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function pageHeaders(settings: Settings): Record<string, string> {
  return {
    // Never the path or query, where an order's key may be.
    "referrer-policy": "strict-origin",
    "x-frame-options": "DENY",
    "permissions-policy": "camera=(), microphone=(), geolocation=(self)",
    ...(settings.PUBLIC_URL.startsWith("https:") && {
      "cross-origin-opener-policy": "same-origin",
    }),
  };
}
