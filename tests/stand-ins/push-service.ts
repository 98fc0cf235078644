import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { StandIn } from "../shop/shared-settings.ts";

/**
 * A browser maker's push service. A GET lists what was posted to the same path. `?answers=500,410`
 * gives those statuses to the first posts, and 201 follows.
 */
export async function startPushService(): Promise<StandIn> {
  const received = new Map<string, object[]>();
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://stand-in");
    const body = (await buffer(request)).toString("base64");
    const posts = received.get(pathname) ?? [];
    if (request.method !== "POST") return response.end(JSON.stringify(posts));
    const status = Number(searchParams.get("answers")?.split(",")[posts.length] ?? 201);
    received.set(pathname, [...posts, { headers: request.headers, body, status }]);
    response.writeHead(status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    env: { PUSH_STAND_INS: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    stop: () => server.close().closeAllConnections(),
  };
}
