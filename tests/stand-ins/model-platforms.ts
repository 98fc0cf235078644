import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import sharp from "sharp";
import type { StandIn } from "../shop/shared-settings.ts";

const TOKEN = "test-thingiverse-token";

/** The model numbers that go wrong. Any other is an invented model. */
export const FAULTY = {
  missing: 404,
  throttled: 429,
  challenged: 403,
  broken: 500,
  garbled: 1,
  bare: 2,
  privatePicture: 3,
};

/** Thingiverse's and Printables' APIs. A model gains a like each time that it is asked about. */
export async function startModelPlatforms(): Promise<StandIn> {
  const create = { width: 640, height: 480, channels: 3, background: "coral" } as const;
  const picture = await sharp({ create }).png().toBuffer();
  const likes = new Map<number, number>();
  const nextLike = (id: number) => likes.set(id, (likes.get(id) ?? 119) + 1).get(id);

  function thing(id: number) {
    if (id === FAULTY.bare) return { id, name: "Bare Thing", creator: null };
    // The same server, under a name that the shop has no reason to trust.
    const host = id === FAULTY.privatePicture ? url.replace("127.0.0.1", "localhost") : url;
    return {
      id,
      name: `Example Dragon ${id}`,
      thumbnail: `${host}/small.png`,
      creator: { name: "maker_jo" },
      default_image: {
        url: `${host}/example.stl`,
        sizes: [{ type: "display", size: "large", url: `${host}/large.png` }],
      },
      like_count: nextLike(id),
      download_count: 3400,
      license: "Creative Commons - Attribution",
    };
  }

  function print(id: number) {
    if (id === FAULTY.missing) return null;
    return {
      name: `Example Vase ${id}`,
      likesCount: nextLike(id),
      downloadCount: 200,
      user: { publicUsername: "Jo" },
      image: { filePath: `media/prints/${id}/images/large.png` },
      license: {
        name: "Creative Commons — Attribution  — Noncommercial",
        abbreviation: "CC-BY-NC",
      },
    };
  }

  function reply(response: ServerResponse, status: number, body: unknown) {
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  }

  const server = createServer(async (request, response) => {
    if (request.url!.endsWith("/large.png")) return response.end(picture);
    const isPrint = request.method === "POST" && request.url === "/graphql/";
    const asked = isPrint
      ? ((await json(request)) as any).variables.id
      : /^\/things\/(\d+)$/.exec(request.url!)?.[1];
    const id = Number(asked ?? FAULTY.missing);

    if (id === FAULTY.challenged) {
      response.writeHead(403, { "content-type": "text/html" });
      return response.end("<!DOCTYPE html><title>Just a moment...</title>");
    }
    if (id === FAULTY.throttled || id === FAULTY.broken) return reply(response, id, {});
    if (id === FAULTY.garbled) return reply(response, 200, { errors: [{ message: "Changed" }] });
    if (isPrint) return reply(response, 200, { data: { print: print(id) } });
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return reply(response, 401, {});
    if (id === FAULTY.missing) return reply(response, 404, { error: "Not found" });
    reply(response, 200, thing(id));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    env: { THINGIVERSE_TOKEN: TOKEN, THINGIVERSE_URL: url, PRINTABLES_URL: url },
    stop: () => server.close().closeAllConnections(),
  };
}
