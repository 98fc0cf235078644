import { readdir, readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { etagOf, IMMUTABLE, type Reply } from "./reply.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".ico": "image/x-icon",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** The built files by URL path. Held in memory, so no request ever names a file on disk. */
export async function readAssets(folder: string): Promise<Map<string, Reply>> {
  const names = await readdir(folder, { recursive: true });
  const assets = new Map<string, Reply>();
  for (const name of names) {
    const contentType = CONTENT_TYPES[extname(name)];
    if (!contentType) continue;
    const read = (suffix = ""): Promise<Buffer> => readFile(join(folder, name + suffix));
    const path = `/${name.replaceAll(sep, "/")}`;
    const body = await read();
    assets.set(path, {
      status: 200,
      headers: {
        "content-type": contentType,
        // Only the names under /assets change with their content.
        "cache-control": path.startsWith("/assets/") ? IMMUTABLE : "public, max-age=86400",
        etag: etagOf(body),
      },
      body,
      ...(names.includes(`${name}.br`) && {
        encoded: { br: await read(".br"), gzip: await read(".gz") },
      }),
    });
  }
  return assets;
}
