import { randomUUID } from "node:crypto";
import { contentSecurityPolicy, hashScripts, pageHeaders } from "./page-headers.ts";
import type { Renderer } from "./renderer.ts";
import { etagOf, type Reply } from "./reply.ts";
import type { Settings } from "./settings.ts";
import { REVALIDATE } from "./shared-cache.ts";
import type { VisitorHeaders } from "./visitor.ts";

/** When the router and the query cache loaded their data: all that differs between equal pages. */
const LOAD_TIMES = /\b(?:u|dehydratedAt|dataUpdatedAt):\d{13}\b/g;

interface PageRequest {
  url: URL;
  visitor: VisitorHeaders;
  shopJson?: string;
}

/** The renderer sees no cookie or other header of the visitor's, so a page depends on its URL alone. */
export async function renderPage(
  { url, visitor, shopJson }: PageRequest,
  renderer: Renderer,
  settings: Settings,
): Promise<Reply> {
  const nonce = randomUUID();
  const request = new Request(url, {
    headers: { ...visitor, accept: "text/html", "x-script-nonce": nonce },
  });
  const page = await renderer.render(request, { shopJson });
  const { html, hashes } = hashScripts(await page.text(), nonce);

  const headers = { ...Object.fromEntries(page.headers), ...pageHeaders(settings) };
  // Vite's development server injects scripts and styles of its own.
  if (!renderer.middleware) {
    headers["content-security-policy"] = contentSecurityPolicy(settings, hashes);
  }
  const isPrivate = headers["cache-control"] === "no-store" || url.searchParams.has("key");
  if (isPrivate) headers["x-robots-tag"] = "noindex";
  if (page.status === 200 && !isPrivate) {
    headers["cache-control"] = REVALIDATE;
    headers.etag = etagOf(html.replace(LOAD_TIMES, ""));
  } else {
    headers["cache-control"] = "no-store";
  }
  // The router says 500 for any loader that failed. A 503 asks search engines to come back later.
  return { status: page.status === 500 ? 503 : page.status, headers, body: Buffer.from(html) };
}
