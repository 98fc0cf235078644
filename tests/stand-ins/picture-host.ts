import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline, Readable } from "node:stream";
import sharp from "sharp";
import type { StandIn } from "../shop/shared-settings.ts";

const MEGABYTE = Buffer.alloc(1024 * 1024);

/** Another site with pictures on it, and the ways in which such a site goes wrong. */
export async function startPictureHost(): Promise<StandIn> {
  const create = { width: 300, height: 200, channels: 3, background: "teal" } as const;
  const picture = await sharp({ create }).png().toBuffer();
  const pages: Record<string, (response: ServerResponse, query: URLSearchParams) => unknown> = {
    "/picture.png": (response) => response.end(picture),
    "/page": (response) => response.end("<!DOCTYPE html><title>A model</title>"),
    "/redirect": (response, query) => response.writeHead(302, { location: query.get("to")! }).end(),
    "/loop": (response) => response.writeHead(302, { location: "/loop" }).end(),
    "/huge": (response) => pipeline(Readable.from(Array(30).fill(MEGABYTE)), response, () => {}),
    "/stalled": (response) => response.write(picture.subarray(0, 20)),
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://stand-in");
    const page = pages[pathname] ?? (() => response.writeHead(404).end());
    page(response, searchParams);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    env: { PICTURE_PRIVATE_ORIGINS: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    stop: () => server.close().closeAllConnections(),
  };
}
