import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { StandIn } from "../shop/shared-settings.ts";

/**
 * An integrator's server. A GET lists what was posted to the same path. `?answers=500,500` gives
 * those statuses to the first posts, and 204 follows.
 */
export async function startWebhookReceiver(): Promise<StandIn> {
  const received = new Map<string, object[]>();
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://stand-in");
    const body = await text(request);
    const posts = received.get(pathname) ?? [];
    if (request.method !== "POST") return response.end(JSON.stringify(posts));
    const status = Number(searchParams.get("answers")?.split(",")[posts.length] ?? 204);
    received.set(pathname, [...posts, { headers: request.headers, body, status }]);
    response.writeHead(status, { location: `${pathname}/moved` }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    env: { WEBHOOK_PRIVATE_ORIGINS: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    stop: () => server.close().closeAllConnections(),
  };
}
